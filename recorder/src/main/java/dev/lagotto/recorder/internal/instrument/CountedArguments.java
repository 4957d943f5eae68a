package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.recorder.internal.splice.Snippet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The locals that hold those arguments of a call whose classes are counted. Generated code mostly passes its own locals.
 * Moving operands to new ones would enlarge each frame, and so lower the depth that a guest's recursion can reach.
 */
final class CountedArguments implements Opcodes {
    final List<Integer> locals = new ArrayList<>();
    /**
     * The position before which to count. That is ahead of the operands if it can be: compiled code gives each one
     * that waits during a probe a place of its own in the frame, at each call in the method.
     */
    final int start;

    private final Code code;
    private final int call;
    /** The descriptors of the operands from the first counted one on. */
    private final List<String> operands = new ArrayList<>();
    /** The local of each of those, if they must be taken off the stack. */
    private final List<Integer> spilled = new ArrayList<>(0);

    CountedArguments(Code code, int call, SpecializationDeclaration specialization, int firstFree) {
        this.code = code;
        this.call = call;
        BitSet counted = new BitSet();
        if (specialization.message() != null && code.opcode(call) != INVOKESTATIC) {
            counted.set(0);
            operands.add("Ljava/lang/Object;");
        }
        for (Parameter parameter : specialization.parameters()) {
            if (parameter.role() == Parameter.Role.DYNAMIC
                    && parameter.descriptor().length() > 1) {
                counted.set(operands.size());
            }
            if (!counted.isEmpty()) {
                operands.add(parameter.descriptor());
            }
        }
        if (findLocals(counted)) {
            start = startOfPlainOperands();
            return;
        }
        start = call;
        locals.clear();
        for (int i = 0, local = firstFree; i < operands.size(); local += Reference.size(operands.get(i++))) {
            spilled.add(local);
            if (counted.get(i)) {
                locals.add(local);
            }
        }
    }

    /** Tries the casts that a count comes ahead of, or takes operands off the stack, down to the first counted one. */
    void prepare(Snippet probe) {
        for (int at = start; at < call; at++) {
            if (castsLocal(at)) {
                probe.local(ALOAD, code.local(at - 1))
                        .type(CHECKCAST, code.type(at))
                        .op(POP);
            }
        }
        for (int i = spilled.size() - 1; i >= 0; i--) {
            probe.local(Type.getType(operands.get(i)).getOpcode(ISTORE), spilled.get(i));
        }
    }

    void restore(Snippet probe) {
        for (int i = 0; i < spilled.size(); i++) {
            probe.local(Type.getType(operands.get(i)).getOpcode(ILOAD), spilled.get(i));
        }
    }

    /** Walks back over the operands, for as long as they are straight-line expressions. */
    private boolean findLocals(BitSet counted) {
        int at = call;
        for (int i = operands.size() - 1; i >= 0; i--) {
            int below = code.stackDepth(at) - Reference.size(operands.get(i));
            do {
                at--;
                boolean passesLocal = code.opcode(at) == ALOAD || code.opcode(at) == CHECKCAST;
                if (code.isTarget(at + 1) || code.slotsGiven(at) == 0 || (counted.get(i) && !passesLocal)) {
                    return false;
                }
            } while (code.stackDepth(at) > below);
            if (counted.get(i)) {
                locals.add(0, code.local(at));
            }
        }
        return true;
    }

    /** The first instruction of the call's operands if only casts of locals can throw among them, and else the call. */
    private int startOfPlainOperands() {
        int below = code.stackDepth(call) - code.slotsTaken(call);
        int at = call;
        while (code.stackDepth(at) > below) {
            if (code.isTarget(at) || !isPlain(at - 1)) {
                return call;
            }
            at--;
        }
        return at;
    }

    private boolean isPlain(int at) {
        int opcode = code.opcode(at);
        if (opcode == CHECKCAST) {
            return castsLocal(at) || readsInlinedField(at - 1);
        }
        return opcode <= ALOAD || opcode == GETSTATIC || opcode == GETFIELD || readsInlinedField(at);
    }

    private boolean castsLocal(int at) {
        return code.opcode(at) == CHECKCAST && code.opcode(at - 1) == ALOAD;
    }

    private boolean readsInlinedField(int at) {
        return code.isCall(at)
                && code.reference(at).name.equals("get")
                && code.reference(at).owner.startsWith("com/oracle/truffle/api/dsl/InlineSupport$");
    }
}
