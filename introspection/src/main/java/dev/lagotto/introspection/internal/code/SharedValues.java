package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.objectweb.asm.Opcodes;

/**
 * Finds guards that compare an input with a {@code @Shared} value made from an earlier input. That is a cache of one
 * entry, for which the processor writes no limit check. Its slow path either reuses the value or computes it.
 */
final class SharedValues extends DataFlow<Integer> implements Opcodes {
    // A value is a set of these: what it is made from,
    private static final int INPUT = 1;
    private static final int REMEMBERED = 2;
    private static final int ORIGIN = INPUT | REMEMBERED;
    // whether it is that of a local that was assigned, and whether that was a copy of another such, with no input in
    // it.
    private static final int ASSIGNED = 4;
    private static final int REUSED = 8;

    SharedValues(Code slowPath) {
        super(slowPath);
        List<Integer> arguments = new ArrayList<>(
                Collections.nCopies(slowPath.method.parameterTypes().size(), INPUT));
        if (!slowPath.method.isStatic()) {
            arguments.add(0, 0);
        }
        follow(arguments, Facts.NONE);
    }

    /** False if the declaration alone rules such a guard out, which spares most classes the analysis. */
    static boolean mayGuard(SpecializationDeclaration specialization) {
        StringBuilder read = new StringBuilder(String.join(" ", specialization.guards()));
        for (Parameter parameter : specialization.parameters()) {
            read.append(parameter.role() == Parameter.Role.BOUND ? parameter.expression() : "");
        }
        boolean mayGuard = false;
        for (Parameter parameter : specialization.parameters()) {
            mayGuard |= parameter.sharedGroup() != null
                    && parameter.role() == Parameter.Role.CACHED
                    && !parameter.expression().isEmpty()
                    && (!parameter.isNamed() || read.indexOf(parameter.name()) >= 0);
        }
        return mayGuard && !specialization.guards().isEmpty();
    }

    /** The first such guard from one position up to another, or -1. */
    int firstGuard(int start, int end) {
        for (int position = start; position < end; position++) {
            if (code.isBranch(position) && reaches(position) && origin(operands(position)) == (INPUT | REMEMBERED)) {
                return position;
            }
        }
        return -1;
    }

    @Override
    Integer result(int position, int opcode, List<Integer> operands) {
        if (code.isCall(position)) {
            return resultOf(code.reference(position), operands);
        } else if (code.local(position) < 0) {
            return origin(operands);
        }
        int value = operands.get(0);
        if (opcode <= ALOAD) {
            return (value & (REUSED | INPUT)) == (REUSED | INPUT) ? REMEMBERED | ASSIGNED : value;
        }
        boolean reuses = opcode != IINC && (value & (ASSIGNED | INPUT)) == ASSIGNED;
        return (value & ORIGIN) | ASSIGNED | (reuses ? REUSED : 0);
    }

    private static int resultOf(Reference call, List<Integer> operands) {
        // An inline target is an argument too, but adopting a node or reading a field through it takes no input.
        if (call.owner.contains("/InlineSupport$")) {
            return 0;
        } else if ((call.name.equals("insert") || call.name.equals("maybeInsert"))
                && !call.descriptor.startsWith("()")) {
            return operands.get(operands.size() - 1) & ORIGIN;
        }
        // The processor takes what a reference holds for a dynamic value, as it does an argument.
        return origin(operands) | (call.name.equals("get") && call.owner.endsWith("Reference") ? INPUT : 0);
    }

    private static int origin(List<Integer> values) {
        int origin = 0;
        for (int value : values) {
            origin |= value;
        }
        return origin & ORIGIN;
    }

    @Override
    Integer merge(Integer old, Integer incoming) {
        return old | incoming;
    }

    @Override
    Integer exception() {
        return 0;
    }
}
