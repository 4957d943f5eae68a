package dev.lagotto.recorder.internal.instrument;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Puts a probe where a library's dispatcher passes its limit. The node that caches the library is megamorphic from
 * then on, though none of its own code notices.
 */
final class DispatchRewriter extends ClassVisitor {
    static final String SUFFIX = "Gen$CachedDispatch";

    private DispatchRewriter(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static byte[] withProbe(byte[] bytes) {
        ClassReader reader = new ClassReader(bytes);
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(new DispatchRewriter(writer), 0);
        return writer.toByteArray();
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] thrown) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
        return name.equals("specialize") ? new Specialize(next) : next;
    }

    private static final class Specialize extends MethodVisitor {
        private boolean goesUncached;

        Specialize(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            goesUncached |= opcode == Opcodes.NEW && type.endsWith("UncachedDispatch");
            super.visitTypeInsn(opcode, type);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            super.visitFieldInsn(opcode, owner, name, descriptor);
            if (goesUncached && opcode == Opcodes.PUTFIELD) {
                goesUncached = false;
                super.visitVarInsn(Opcodes.ALOAD, 0);
                ProbeCalls.call("dispatchesUncached", "(L" + NodeRewriter.NODE + ";)V")
                        .accept(mv);
            }
        }
    }
}
