package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.code.CodeMap;
import dev.lagotto.introspection.internal.code.MethodMap;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.recorder.internal.keys.CountedSpecialization;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.splice.ClassPatch;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts probes into one generated class. It adds no member, so it serves loaded classes too, and stack traces stay. */
final class ClassRewriter {
    private ClassRewriter() {}

    /**
     * The class with its probes, or null if it needs none.
     *
     * @param mapped the same, or its class file if another agent may have reshaped its methods
     * @param mutes whether Truffle's assertions are on
     */
    static byte @Nullable [] withProbes(
            ClassFile file, ClassFile mapped, Declarations declarations, GeneratedClass generated, boolean mutes) {
        CodeMap code = CodeMap.of(declarations, generated, mapped);
        CountedType type = CountedType.of(generated.declaration());
        for (CountedSpecialization specialization : type.specializations) {
            if (generated.kind() != GeneratedClass.Kind.UNCACHED && code.isGeneric(specialization.index)) {
                specialization.isGeneric = true;
            }
        }
        boolean singleton = generated.kind() == GeneratedClass.Kind.OPERATION && file.field("SINGLETON") != null;
        ClassPatch patch = new ClassPatch(file);
        for (Member method : file.methods) {
            MethodMap map = code.method(method);
            if (map != null && !map.calls().isEmpty()) {
                Member original = mapped.equals(file) ? method : mapped.method(method.name(), method.descriptor());
                ProbeCalls probes = new ProbeCalls(method, generated.kind(), singleton, type);
                new MethodRewriter(patch.of(method), probes, type)
                        .probe(
                                map,
                                new Positions(Objects.requireNonNull(original).code(), method.code()));
            }
            if (mutes && generated.declaration().library() != null) {
                AssertionRewriter.muteAccepts(patch, method, false);
            }
        }
        return patch.toBytes();
    }
}
