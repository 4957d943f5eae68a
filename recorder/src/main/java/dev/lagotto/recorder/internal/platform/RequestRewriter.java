package dev.lagotto.recorder.internal.platform;

import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Passes the result of {@code ExecutionRequest.getEngineExecutionListener()}, a stable API, through our wrapper. */
final class RequestRewriter extends ClassVisitor {
    RequestRewriter(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
        if (!name.equals("getEngineExecutionListener")) {
            return next;
        }
        Type listener = Type.getReturnType(descriptor);
        return new MethodVisitor(Opcodes.ASM9, next) {
            @Override
            public void visitInsn(int opcode) {
                if (opcode == Opcodes.ARETURN) {
                    visitLdcInsn(listener);
                    visitMethodInsn(
                            Opcodes.INVOKESTATIC,
                            Type.getInternalName(TestEvents.class),
                            "around",
                            "(Ljava/lang/Object;Ljava/lang/Class;)Ljava/lang/Object;",
                            false);
                    visitTypeInsn(Opcodes.CHECKCAST, listener.getInternalName());
                }
                super.visitInsn(opcode);
            }
        };
    }
}
