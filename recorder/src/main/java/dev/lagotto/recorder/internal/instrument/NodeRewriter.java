package dev.lagotto.recorder.internal.instrument;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Adds the slot to Truffle's {@code Node}. There, it serves generated nodes and any inline target alike. Its fields are
 * synthetic, so Truffle's own reflection passes over them.
 */
final class NodeRewriter extends ClassVisitor implements Opcodes {
    static final String NODE = "com/oracle/truffle/api/nodes/Node";
    static final String SLOTS = "dev/lagotto/recorder/internal/probe/Slots";

    private static final String SELF = "lagotto$self";
    private static final String CLONE = "()Ljava/lang/Object;";

    private NodeRewriter(ClassVisitor next) {
        super(ASM9, next);
    }

    static byte[] withSlot(byte[] bytes) {
        ClassReader reader = new ClassReader(bytes);
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(new NodeRewriter(writer), 0);
        return writer.toByteArray();
    }

    /** Makes the class {@code Slots} use the added fields, which its source cannot name. */
    static byte[] usingSlot(byte[] slots) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor rewriter = new ClassVisitor(ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access,
                    String name,
                    String descriptor,
                    @Nullable String signature,
                    String @Nullable [] thrown) {
                return new SlotUser(
                        super.visitMethod(access, name, descriptor, signature, thrown), name.equals("isRewritten"));
            }
        };
        new ClassReader(slots).accept(rewriter, 0);
        return writer.toByteArray();
    }

    /** A mocking library that rewrites the loaded class writes out the fields that it sees there. */
    @Override
    public @Nullable FieldVisitor visitField(
            int access, String name, String descriptor, @Nullable String signature, @Nullable Object value) {
        return name.startsWith("lagotto$") ? null : super.visitField(access, name, descriptor, signature, value);
    }

    /** A copy would keep its original alive until it first ran. */
    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] thrown) {
        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, thrown);
        return !name.equals("copy")
                ? next
                : new MethodVisitor(ASM9, next) {
                    @Override
                    public void visitMethodInsn(int opcode, String owner, String method, String type, boolean itf) {
                        super.visitMethodInsn(opcode, owner, method, type, itf);
                        if (method.equals("clone") && type.equals(CLONE)) {
                            super.visitInsn(DUP);
                            super.visitTypeInsn(CHECKCAST, NODE);
                            super.visitInsn(ACONST_NULL);
                            super.visitFieldInsn(PUTFIELD, NODE, SELF, "L" + NODE + ";");
                        }
                    }

                    @Override
                    public void visitMaxs(int stack, int locals) {
                        super.visitMaxs(stack + 2, locals);
                    }
                };
    }

    @Override
    public void visitEnd() {
        addField(SELF, NODE);
        addField("lagotto$chain0", ProbeCalls.CELL);
        addField("lagotto$chain1", ProbeCalls.CELL);
        addField("lagotto$chain2", ProbeCalls.CELL);
        addField("lagotto$directory", "dev/lagotto/recorder/internal/probe/Directory");
        super.visitEnd();
    }

    private void addField(String name, String type) {
        FieldVisitor field =
                super.visitField(ACC_PUBLIC | ACC_TRANSIENT | ACC_SYNTHETIC, name, "L" + type + ";", null, null);
        field.visitAnnotation("Lcom/oracle/truffle/api/CompilerDirectives$CompilationFinal;", true)
                .visitEnd();
        field.visitEnd();
    }

    private static final class SlotUser extends MethodVisitor {
        private static final String ADDED = SLOTS + "$Added";

        private final boolean answersTrue;

        SlotUser(MethodVisitor next, boolean answersTrue) {
            super(ASM9, next);
            this.answersTrue = answersTrue;
        }

        @Override
        public void visitInsn(int opcode) {
            super.visitInsn(answersTrue && opcode == ICONST_0 ? ICONST_1 : opcode);
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            super.visitTypeInsn(opcode, opcode == CHECKCAST && type.equals(ADDED) ? NODE : type);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            super.visitFieldInsn(opcode, owner.equals(ADDED) ? NODE : owner, name, descriptor);
        }
    }
}
