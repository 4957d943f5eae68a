package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.code.CodeMap;
import dev.lagotto.introspection.internal.code.MethodMap;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.recorder.internal.keys.CountedSpecialization;
import dev.lagotto.recorder.internal.keys.CountedType;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Puts probes into one generated class. It adds no member, so it serves loaded classes too, and stack traces stay. */
final class ClassRewriter extends ClassVisitor {
    private final GeneratedClass generated;
    private final CodeMap code;
    private final CountedType type;
    /** The version that the map is of, unless that is the one being rewritten. */
    private final @Nullable ClassNode mapped;

    private final boolean mutesAccepts;
    private boolean singleton;

    private ClassRewriter(
            ClassVisitor next, GeneratedClass generated, CodeMap code, @Nullable ClassNode mapped, boolean mutes) {
        super(Opcodes.ASM9, next);
        this.generated = generated;
        this.code = code;
        this.type = CountedType.of(generated.declaration());
        this.mapped = mapped;
        this.mutesAccepts = mutes && generated.declaration().library() != null;
    }

    /**
     * The class with its probes.
     *
     * @param original its class file, if another agent may have reshaped its methods
     * @param mutes whether Truffle's assertions are on
     */
    static byte[] withProbes(
            byte[] bytes,
            byte @Nullable [] original,
            Declarations declarations,
            GeneratedClass generated,
            boolean mutes) {
        ClassNode mapped = null;
        if (original != null) {
            mapped = new ClassNode();
            new ClassReader(original).accept(mapped, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        }
        CodeMap code = CodeMap.of(declarations, generated, original == null ? bytes : original);
        ClassReader reader = new ClassReader(bytes);
        // A compiled frame reserves room for the deepest stack that its method declares, so that must be exact.
        ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        ClassRewriter rewriter = new ClassRewriter(writer, generated, code, mapped, mutes);
        boolean rewrites = false;
        for (CountedSpecialization specialization : rewriter.type.specializations) {
            rewrites |= !specialization.declared.rewriteOn().isEmpty();
            if (generated.kind() != GeneratedClass.Kind.UNCACHED && code.isGeneric(specialization.index)) {
                specialization.isGeneric = true;
            }
        }
        // Only the handler for a rewrite needs a new frame.
        reader.accept(rewriter, rewrites ? ClassReader.EXPAND_FRAMES : 0);
        return writer.toByteArray();
    }

    @Override
    public FieldVisitor visitField(
            int access, String name, String descriptor, @Nullable String signature, @Nullable Object value) {
        singleton |= name.equals("SINGLETON");
        return super.visitField(access, name, descriptor, signature, value);
    }

    @Override
    public MethodVisitor visitMethod(
            int flags, String method, String descriptor, @Nullable String generics, String @Nullable [] thrown) {
        MethodVisitor next = super.visitMethod(flags, method, descriptor, generics, thrown);
        MethodMap map = code.method(method, descriptor);
        boolean counts = map != null && !map.calls().isEmpty();
        if (!counts && !mutesAccepts) {
            return next;
        }
        return new MethodNode(Opcodes.ASM9, flags, method, descriptor, generics, thrown) {
            @Override
            public void visitEnd() {
                if (map != null && counts) {
                    ProbeCalls probes = new ProbeCalls(this, generated.kind(), singleton, type);
                    new MethodRewriter(this, probes, type).probe(map, new Positions(mappedVersion(this), this));
                }
                if (mutesAccepts) {
                    AssertionRewriter.muteAccepts(this, false);
                }
                accept(next);
            }
        };
    }

    private @Nullable MethodNode mappedVersion(MethodNode method) {
        for (MethodNode other : mapped == null ? List.<MethodNode>of() : mapped.methods) {
            if (other.name.equals(method.name) && other.desc.equals(method.desc)) {
                return other;
            }
        }
        return null;
    }
}
