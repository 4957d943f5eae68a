package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.recorder.internal.splice.ClassPatch;
import dev.lagotto.recorder.internal.splice.MethodPatch;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Adds the slot to Truffle's {@code Node}. There, it serves generated nodes and any inline target alike. Its fields are
 * synthetic, so Truffle's own reflection passes over them.
 */
final class NodeRewriter implements Opcodes {
    static final String NODE = "com/oracle/truffle/api/nodes/Node";
    static final String SLOTS = "dev/lagotto/recorder/internal/probe/Slots";

    private static final String SELF = "lagotto$self";
    private static final String ADDED = SLOTS + "$Added";
    private static final String CONSTANT = "Lcom/oracle/truffle/api/CompilerDirectives$CompilationFinal;";

    private NodeRewriter() {}

    static byte @Nullable [] withSlot(ClassFile node) {
        ClassPatch patch = new ClassPatch(node);
        // A mocking library that rewrites the loaded class writes out the fields that it sees there.
        if (node.field(SELF) == null) {
            addField(patch, SELF, NODE);
            addField(patch, "lagotto$chain0", ProbeCalls.CELL);
            addField(patch, "lagotto$chain1", ProbeCalls.CELL);
            addField(patch, "lagotto$chain2", ProbeCalls.CELL);
            addField(patch, "lagotto$directory", "dev/lagotto/recorder/internal/probe/Directory");
        }
        for (Member method : node.methods) {
            if (method.name().equals("copy")) {
                forgetOriginal(patch.of(method));
            }
        }
        return patch.toBytes();
    }

    private static void addField(ClassPatch patch, String name, String type) {
        patch.addField(ACC_PUBLIC | ACC_TRANSIENT | ACC_SYNTHETIC, name, "L" + type + ";", CONSTANT);
    }

    /** A copy would keep its original alive until it first ran. */
    private static void forgetOriginal(MethodPatch copy) {
        for (int position = 0; position < copy.code.size; position++) {
            if (copy.code.isCall(position) && copy.code.reference(position).name.equals("clone")) {
                copy.after(position)
                        .op(DUP)
                        .type(CHECKCAST, NODE)
                        .op(ACONST_NULL)
                        .member(PUTFIELD, new Reference(NODE, SELF, "L" + NODE + ";"));
            }
        }
    }

    /** Makes the class {@code Slots} use the added fields, which its source cannot name. */
    static byte @Nullable [] usingSlot(ClassFile slots) {
        ClassPatch patch = new ClassPatch(slots);
        for (Member method : slots.methods) {
            Code code = method.code();
            for (int position = 0; position < code.size; position++) {
                int opcode = code.opcode(position);
                if (opcode == ICONST_0 && method.name().equals("isRewritten")) {
                    patch.of(method).insteadOf(position).push(1);
                } else if (opcode == CHECKCAST && code.type(position).equals(ADDED)) {
                    patch.of(method).insteadOf(position).type(CHECKCAST, NODE);
                } else if ((opcode == GETFIELD || opcode == PUTFIELD)
                        && code.reference(position).owner.equals(ADDED)) {
                    Reference field = code.reference(position);
                    patch.of(method)
                            .insteadOf(position)
                            .member(opcode, new Reference(NODE, field.name, field.descriptor));
                }
            }
        }
        return patch.toBytes();
    }
}
