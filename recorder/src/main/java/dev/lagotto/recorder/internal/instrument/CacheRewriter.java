package dev.lagotto.recorder.internal.instrument;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Puts a hook where a hand-written cache changes: the dispatcher of a library, or the keys of a {@code
 * DynamicObjectLibrary}. The node that holds it may be megamorphic from then on, though none of its own code notices.
 */
final class CacheRewriter extends ClassVisitor {
    private CacheRewriter(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static boolean concerns(String className) {
        return className.endsWith("Gen$CachedDispatch") || className.endsWith("DynamicObjectLibraryImpl$AnyKey");
    }

    static byte[] withHook(byte[] bytes) {
        ClassReader reader = new ClassReader(bytes);
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(new CacheRewriter(writer), 0);
        return writer.toByteArray();
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] thrown) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
        boolean ofKeys = name.equals("insertIntoKeyCache");
        return ofKeys || name.equals("specialize") ? new SlowPath(next, ofKeys) : next;
    }

    private static final class SlowPath extends MethodVisitor {
        private final boolean ofKeys;
        private boolean goesUncached;

        SlowPath(MethodVisitor next, boolean ofKeys) {
            super(Opcodes.ASM9, next);
            this.ofKeys = ofKeys;
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            goesUncached |= opcode == Opcodes.NEW && type.endsWith("UncachedDispatch");
            super.visitTypeInsn(opcode, type);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            super.visitFieldInsn(opcode, owner, name, descriptor);
            if ((ofKeys || goesUncached) && opcode == Opcodes.PUTFIELD) {
                goesUncached = false;
                super.visitVarInsn(Opcodes.ALOAD, 0);
                ProbeCalls.hook("cacheChanged", "(L" + NodeRewriter.NODE + ";)V")
                        .accept(mv);
            }
        }
    }
}
