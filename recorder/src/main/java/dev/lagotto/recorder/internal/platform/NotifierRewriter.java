package dev.lagotto.recorder.internal.platform;

import java.util.Set;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Has JUnit 4's {@code RunNotifier} call the method of the same name in {@link JUnit4Events}, after its listeners. */
final class NotifierRewriter extends ClassVisitor {
    private static final Set<String> EVENTS = Set.of("fireTestStarted", "fireTestFailure", "fireTestFinished");

    NotifierRewriter(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
        if (!EVENTS.contains(name)) {
            return next;
        }
        return new MethodVisitor(Opcodes.ASM9, next) {
            @Override
            public void visitInsn(int opcode) {
                if (opcode == Opcodes.RETURN) {
                    visitVarInsn(Opcodes.ALOAD, 1);
                    String events = Type.getInternalName(JUnit4Events.class);
                    visitMethodInsn(Opcodes.INVOKESTATIC, events, name, "(Ljava/lang/Object;)V", false);
                }
                super.visitInsn(opcode);
            }
        };
    }
}
