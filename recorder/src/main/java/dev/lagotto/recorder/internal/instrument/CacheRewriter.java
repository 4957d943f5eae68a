package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.recorder.internal.splice.ClassPatch;
import dev.lagotto.recorder.internal.splice.MethodPatch;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Puts a hook where a hand-written cache changes: the dispatcher of a library, or the keys of a {@code
 * DynamicObjectLibrary}. The node that holds it may be megamorphic from then on, though none of its own code notices.
 */
final class CacheRewriter implements Opcodes {
    private CacheRewriter() {}

    static boolean concerns(String className) {
        return className.endsWith("Gen$CachedDispatch") || className.endsWith("DynamicObjectLibraryImpl$AnyKey");
    }

    static byte @Nullable [] withHook(ClassFile file) {
        ClassPatch patch = new ClassPatch(file);
        for (Member method : file.methods) {
            boolean ofKeys = method.name().equals("insertIntoKeyCache");
            if (method.hasCode() && (ofKeys || method.name().equals("specialize"))) {
                hook(patch.of(method), ofKeys);
            }
        }
        return patch.toBytes();
    }

    private static void hook(MethodPatch slowPath, boolean ofKeys) {
        Code code = slowPath.code;
        boolean goesUncached = false;
        for (int position = 0; position < code.size; position++) {
            goesUncached |= code.opcode(position) == NEW && code.type(position).endsWith("UncachedDispatch");
            if ((ofKeys || goesUncached) && code.opcode(position) == PUTFIELD) {
                goesUncached = false;
                slowPath.after(position)
                        .local(ALOAD, 0)
                        .call(ProbeCalls.hook("cacheChanged", "(L" + NodeRewriter.NODE + ";)V"));
            }
        }
    }
}
