package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.code.MethodMap.Shape;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds the branch that decides whether a cache has room, in the code that leads up to one call on a slow path. */
final class LimitScanner implements Opcodes {
    /** {@code room} is the number of entries that the branch admits; null if only the running code knows. */
    record Found(int position, Shape shape, @Nullable Integer room) {}

    private int counter = -1;
    private int flag = -1;
    private @Nullable AbstractInsnNode counterLoad;
    private @Nullable Found found;

    void see(AbstractInsnNode next, int position) {
        int opcode = next.getOpcode();
        int local = next instanceof VarInsnNode variable ? variable.var : -2;
        int then = next.getNext() == null ? NOP : next.getNext().getOpcode();
        if (next instanceof IincInsnNode increment) {
            counter = increment.var;
        } else if (opcode == ISTORE && next.getPrevious().getOpcode() == ICONST_1) {
            flag = local;
        } else if (opcode == ILOAD && local == counter && (then == IFGE || then == IFLT)) {
            found = new Found(position + 1, Shape.COUNT_WITH_NO_ROOM, 0);
        } else if (opcode == ILOAD && local == counter) {
            counterLoad = next;
        } else if (counterLoad != null && (opcode == IF_ICMPGE || opcode == IF_ICMPLT)) {
            AbstractInsnNode limit = counterLoad.getNext();
            Integer room = next.equals(limit.getNext()) ? SymbolicInterpreter.intPushedBy(limit) : null;
            found = new Found(position, Shape.COUNT, room);
            counterLoad = null;
        } else if (opcode == ILOAD && local == flag && found == null && (then == IFEQ || then == IFNE)) {
            found = new Found(position + 1, Shape.FLAG, 1);
        }
    }

    @Nullable
    Found before(SpecializationDeclaration called) {
        // A boolean cached value looks like the flag. The processor writes the flag only for a stated limit of 1.
        return found != null && found.shape == Shape.FLAG && called.limit() == null ? null : found;
    }
}
