package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import dev.lagotto.recorder.internal.probe.CountedType;
import java.util.BitSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/** Puts probes into one generated class. It adds no member, so it serves loaded classes too, and stack traces stay. */
final class ClassRewriter extends ClassVisitor {
    private static final Set<String> RUN_NO_SPECIALIZATION =
            Set.of("<init>", "<clinit>", "getIntrospectionData", "prepareForAOT", "fallbackGuard_", "getCost");

    private final GeneratedClass generated;
    private final CountedType type;
    private final boolean slots;
    private final BitSet probed = new BitSet();
    private boolean singleton;

    private ClassRewriter(ClassVisitor next, GeneratedClass generated, boolean slots) {
        super(Opcodes.ASM9, next);
        this.generated = generated;
        this.type = CountedType.of(generated.declaration());
        this.slots = slots;
    }

    /**
     * The class with its probes.
     *
     * @param slots whether {@code Node} has the added field
     */
    static byte[] withProbes(byte[] bytes, GeneratedClass generated, boolean slots) {
        boolean rewrites = false;
        for (SpecializationDeclaration specialization : generated.declaration().specializations()) {
            rewrites |= !specialization.rewriteOn().isEmpty();
        }
        ClassReader reader = new ClassReader(bytes);
        ClassWriter writer = new ClassWriter(reader, 0);
        ClassRewriter rewriter = new ClassRewriter(writer, generated, slots);
        // Only the handler for a rewrite needs a new frame.
        reader.accept(rewriter, rewrites ? ClassReader.EXPAND_FRAMES : 0);
        rewriter.requireAllProbed();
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
        if (RUN_NO_SPECIALIZATION.contains(method)) {
            return next;
        }
        return new MethodNode(Opcodes.ASM9, flags, method, descriptor, generics, thrown) {
            @Override
            public void visitEnd() {
                CallSites sites = new CallSites(this, generated.declaration());
                if (!sites.calls.isEmpty()) {
                    new MethodRewriter(this, new ProbeCalls(this, generated.kind(), singleton, type, slots))
                            .probe(sites);
                    for (CallSites.Site site : sites.calls) {
                        probed.set(site.specialization().index());
                    }
                }
                accept(next);
            }
        };
    }

    /** Code of an unknown shape must not look like a specialization that never ran. */
    private void requireAllProbed() {
        for (SpecializationDeclaration specialization : generated.declaration().specializations()) {
            // An uncached class leaves out what is replaced, and a boxing overload may have no caller.
            boolean optional =
                    generated.kind() == GeneratedClass.Kind.UNCACHED || specialization.rewritesOnUnexpectedResult();
            if (!optional && !probed.get(specialization.index())) {
                throw new UnrecognisedCodeException("no call of " + specialization.name() + " was found in it");
            }
        }
    }
}
