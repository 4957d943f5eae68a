package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.code.MethodMap.Shape;
import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds the branch that decides whether a cache has room, in the code that leads up to one call on a slow path. */
final class LimitScanner implements Opcodes {
    /** {@code room} is the number of entries that the branch admits; null if only the running code knows. */
    record Found(int position, Shape shape, @Nullable Integer room) {}

    private int counter = -1;
    private int flag = -1;
    private int firstEntryRead = -1;
    private @Nullable AbstractInsnNode counterLoad;
    private @Nullable Found found;

    void see(AbstractInsnNode next, int position) {
        int opcode = next.getOpcode();
        int local = next instanceof VarInsnNode variable ? variable.var : -2;
        int then = next.getNext() == null ? NOP : next.getNext().getOpcode();
        if (firstEntryRead < 0 && found == null && readsEntry(next)) {
            firstEntryRead = position;
        } else if (next instanceof IincInsnNode increment) {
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
    Found before(SpecializationDeclaration called, boolean firstPart) {
        // A boolean cached value looks like the flag. The processor writes the flag only for a stated limit of 1.
        if (found == null || (found.shape == Shape.FLAG && called.limit() == null)) {
            return null;
        }
        // With a limit of 1, the check comes before the guards, so it also stops inputs that were never the cache's.
        boolean early = firstPart && firstEntryRead >= 0 && Objects.equals(found.room, 1);
        for (Parameter parameter : called.parameters()) {
            // The guard that a library accepts its receiver comes first in any case.
            early &= parameter.role() != Parameter.Role.LIBRARY
                    || parameter.expression().isEmpty();
        }
        return early ? new Found(firstEntryRead, Shape.ENTRY_GUARD, 1) : found;
    }

    private static boolean readsEntry(AbstractInsnNode instruction) {
        return (instruction instanceof FieldInsnNode field
                        && field.getOpcode() == GETFIELD
                        && field.owner.endsWith("Data")
                        && field.name.endsWith("_")
                        && !Expression.isStateWordName(field.name))
                || (instruction instanceof MethodInsnNode call
                        && call.name.startsWith("decode")
                        && call.desc.startsWith("(I)L"));
    }
}
