package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.recorder.internal.probe.Slots;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Adds the slot to Truffle's {@code Node}. There, one field serves generated nodes and any inline target alike. It is
 * synthetic, so Truffle's own reflection passes over it.
 */
final class NodeRewriter extends ClassVisitor {
    static final String NODE = "com/oracle/truffle/api/nodes/Node";
    private static final String CLONE = "()Ljava/lang/Object;";

    private NodeRewriter(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static byte[] withSlot(byte[] bytes) {
        ClassReader reader = new ClassReader(bytes);
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(new NodeRewriter(writer), 0);
        return writer.toByteArray();
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] thrown) {
        if (name.equals("clone") && descriptor.equals(CLONE)) {
            throw new IllegalStateException("this Truffle has its own Node.clone, so a weak map stands in for slots");
        }
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
        return !name.equals("copy")
                ? next
                : new MethodVisitor(Opcodes.ASM9, next) {
                    @Override
                    public void visitMethodInsn(int opcode, String owner, String method, String type, boolean itf) {
                        boolean clones = opcode == Opcodes.INVOKESPECIAL && method.equals("clone");
                        super.visitMethodInsn(opcode, clones ? NODE : owner, method, type, itf);
                    }
                };
    }

    /** The override of {@code clone} also catches subclasses that clone themselves without {@code copy}. */
    @Override
    public void visitEnd() {
        int field = Opcodes.ACC_PUBLIC | Opcodes.ACC_TRANSIENT | Opcodes.ACC_SYNTHETIC;
        FieldVisitor slot = super.visitField(field, Slots.FIELD_NAME, "Ljava/lang/Object;", null, null);
        slot.visitAnnotation("Lcom/oracle/truffle/api/CompilerDirectives$CompilationFinal;", true)
                .visitEnd();
        slot.visitEnd();
        MethodVisitor clone =
                super.visitMethod(Opcodes.ACC_PROTECTED | Opcodes.ACC_SYNTHETIC, "clone", CLONE, null, null);
        clone.visitCode();
        clone.visitVarInsn(Opcodes.ALOAD, 0);
        clone.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/lang/Object", "clone", CLONE, false);
        clone.visitMethodInsn(
                Opcodes.INVOKESTATIC, ProbeCalls.PROBE, "copied", "(Ljava/lang/Object;)Ljava/lang/Object;", false);
        clone.visitInsn(Opcodes.ARETURN);
        clone.visitMaxs(1, 1);
        clone.visitEnd();
        super.visitEnd();
    }
}
