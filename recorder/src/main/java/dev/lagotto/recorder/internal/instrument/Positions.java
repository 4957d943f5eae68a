package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.introspection.internal.code.MethodMap;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;

/**
 * Finds the instructions that a {@link MethodMap} speaks of. When a mocking library has wrapped a method in code of its
 * own, the map is that of the class file, and an instruction is found by counting its like in both versions.
 */
final class Positions {
    private final Code mapped;
    private final Code actual;

    Positions(Code mapped, Code actual) {
        this.mapped = mapped;
        this.actual = actual;
    }

    int call(int position) {
        if (mapped.equals(actual)) {
            return position;
        }
        Reference call = mapped.reference(position);
        int earlier = 0;
        for (int i = 0; i < position; i++) {
            earlier += calls(mapped, i, call) ? 1 : 0;
        }
        for (int i = 0; i < actual.size; i++) {
            if (calls(actual, i, call) && earlier-- == 0) {
                return i;
            }
        }
        throw new UnrecognisedCodeException("another agent has removed a call of " + call.name + " from it");
    }

    /** A branch on the way to the call at a later position. Other agents add none there, and drop none. */
    int branch(int position, int laterCall) {
        if (mapped.equals(actual)) {
            return position;
        }
        int branches = 0;
        for (int i = position; i < laterCall; i++) {
            branches += mapped.isBranch(i) ? 1 : 0;
        }
        int index = call(laterCall);
        while (branches > 0) {
            branches -= actual.isBranch(--index) ? 1 : 0;
        }
        return index;
    }

    private static boolean calls(Code code, int position, Reference call) {
        Reference other = code.isCall(position) ? code.reference(position) : null;
        return other != null
                && other.name.equals(call.name)
                && other.descriptor.equals(call.descriptor)
                && other.owner.equals(call.owner);
    }
}
