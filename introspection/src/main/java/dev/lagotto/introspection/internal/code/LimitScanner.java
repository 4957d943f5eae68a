package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.introspection.internal.code.MethodMap.Shape;
import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Finds the branch that decides whether a cache has room, in the code that leads up to one call on a slow path. */
final class LimitScanner implements Opcodes {
    /** {@code room} is the number of entries that the branch admits; null if only the running code knows. */
    record Found(int position, Shape shape, @Nullable Integer room) {}

    private final Code code;
    private int counter = -1;
    private int flag = -1;
    private int firstEntryRead = -1;
    private int counterLoad = -1;
    private @Nullable Found found;

    /** Scans from one position up to another. */
    LimitScanner(Code code, int start, int call) {
        this.code = code;
        for (int position = start; position < call; position++) {
            see(position);
        }
    }

    private void see(int position) {
        int opcode = code.opcode(position);
        if (firstEntryRead < 0 && found == null && readsEntry(position, opcode)) {
            firstEntryRead = position;
        } else if (opcode == IINC) {
            counter = code.local(position);
        } else if (opcode == ISTORE && storesTrue(position)) {
            flag = code.local(position);
        } else if (opcode == ILOAD) {
            seeLoad(position, code.local(position), code.opcode(position + 1));
        } else if (counterLoad >= 0 && (opcode == IF_ICMPGE || opcode == IF_ICMPLT)) {
            found = new Found(position, Shape.COUNT, position == counterLoad + 2 ? code.intPushed(position - 1) : null);
            counterLoad = -1;
        }
    }

    private void seeLoad(int position, int local, int then) {
        if (local == counter && (then == IFGE || then == IFLT)) {
            found = new Found(position + 1, Shape.COUNT_WITH_NO_ROOM, 0);
        } else if (local == counter) {
            counterLoad = position;
        } else if (local == flag && found == null && (then == IFEQ || then == IFNE)) {
            found = new Found(position + 1, Shape.FLAG, 1);
        }
    }

    /** After a {@code goto}, the constant is only the last arm of a conditional expression. */
    private boolean storesTrue(int store) {
        return code.opcode(store - 1) == ICONST_1 && code.opcode(store - 2) != GOTO;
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

    private boolean readsEntry(int position, int opcode) {
        if (opcode != GETFIELD && !code.isCall(position)) {
            return false;
        }
        Reference read = code.reference(position);
        return opcode == GETFIELD
                ? read.owner.endsWith("Data") && read.name.endsWith("_") && !Expression.isStateWordName(read.name)
                : read.name.startsWith("decode") && read.descriptor.startsWith("(I)L");
    }
}
