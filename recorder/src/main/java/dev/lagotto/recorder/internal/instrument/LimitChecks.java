package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Finds the branch that decides whether a cache has room, in the code that leads up to a specialization's call. A
 * limit is any expression, so only that branch knows its value. JaCoCo may have inverted the branch.
 */
final class LimitChecks implements Opcodes {
    enum Shape {
        /** {@code count < limit} */
        COUNT,
        /** {@code count < 0}, which has one operand */
        COUNT_WITH_NO_ROOM,
        /** {@code !duplicateFound}, for a single entry that the node holds in its own fields */
        FLAG
    }

    record Check(AbstractInsnNode branch, Shape shape) {}

    private int counter = -1;
    private int flag = -1;
    private boolean counterLoaded;
    private @Nullable Check found;

    void see(AbstractInsnNode next) {
        int opcode = next.getOpcode();
        int local = next instanceof VarInsnNode variable ? variable.var : -2;
        AbstractInsnNode after = next.getNext();
        int then = after == null ? NOP : after.getOpcode();
        if (next instanceof IincInsnNode increment) {
            counter = increment.var;
        } else if (opcode == ISTORE && next.getPrevious().getOpcode() == ICONST_1) {
            flag = local;
        } else if (opcode == ILOAD && local == counter && after != null) {
            counterLoaded = then != IFGE && then != IFLT;
            found = counterLoaded ? found : new Check(after, Shape.COUNT_WITH_NO_ROOM);
        } else if (counterLoaded && (opcode == IF_ICMPGE || opcode == IF_ICMPLT)) {
            counterLoaded = false;
            found = new Check(next, Shape.COUNT);
        } else if (opcode == ILOAD
                && local == flag
                && found == null
                && after != null
                && (then == IFEQ || then == IFNE)) {
            found = new Check(after, Shape.FLAG);
        }
    }

    /** The check that came since the previous call. */
    @Nullable
    Check take(SpecializationDeclaration called) {
        Check check = found;
        found = null;
        counter = -1;
        flag = -1;
        counterLoaded = false;
        return check != null && check.shape == Shape.FLAG && called.limit() == null ? null : check;
    }
}
