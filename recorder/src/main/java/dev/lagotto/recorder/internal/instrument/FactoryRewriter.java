package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.recorder.internal.splice.ClassPatch;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Lets a generated class load when its factory first makes one, so that none gets probes for nothing. The JVM would
 * load it to verify that the factory may return it. With a cast before the return, it checks that when the code runs.
 * A language that lists the factories of its builtins at its start uses few of them.
 */
final class FactoryRewriter implements Opcodes {
    private FactoryRewriter() {}

    static boolean concerns(String className) {
        return className.endsWith("Factory") || className.endsWith("Exports");
    }

    /** Null if the class is no generated factory of nodes or of exports. */
    static byte @Nullable [] withCasts(ClassFile file) {
        if (!file.interfaces.contains("com/oracle/truffle/api/dsl/NodeFactory")
                && !"com/oracle/truffle/api/library/LibraryExport".equals(file.superName)) {
            return null;
        }
        ClassPatch patch = new ClassPatch(file);
        for (Member method : file.methods) {
            String name = method.name();
            if (method.hasCode()
                    && (name.equals("create") || name.equals("createCached") || name.equals("createUncached"))) {
                castResults(patch, method);
            }
        }
        return patch.toBytes();
    }

    private static void castResults(ClassPatch patch, Member method) {
        Code code = method.code();
        boolean makes = false;
        for (int position = 0; position < code.size; position++) {
            makes |= code.opcode(position) == NEW && Transformer.concerns(code.type(position));
            if (makes && code.opcode(position) == ARETURN) {
                patch.of(method)
                        .before(position)
                        .type(CHECKCAST, Type.getReturnType(method.descriptor()).getInternalName());
            }
        }
    }
}
