package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The locals that hold those arguments of a call whose classes are counted. Generated code mostly passes its own locals.
 * Moving operands to new ones would enlarge each frame, and so lower the depth that a guest's recursion can reach.
 */
final class CountedArguments implements Opcodes {
    final List<Integer> locals = new ArrayList<>();
    /** Tries the casts that a count comes ahead of, or takes operands off the stack, down to the first counted one. */
    final InsnList before = new InsnList();

    final InsnList restore = new InsnList();
    /**
     * The instruction before which to count. That is ahead of the operands if it can be: compiled code gives each one
     * that waits during a probe a place of its own in the frame, at each call in the method.
     */
    final AbstractInsnNode start;

    CountedArguments(MethodInsnNode call, SpecializationDeclaration specialization, int firstFree) {
        boolean receiverIsArgument = specialization.message() != null && call.getOpcode() != INVOKESTATIC;
        List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
        if (receiverIsArgument) {
            operands.add(0, Type.getType(Object.class));
        }
        BitSet counted = new BitSet();
        for (int i = 0; i < operands.size(); i++) {
            int parameter = receiverIsArgument ? i - 1 : i;
            counted.set(
                    i,
                    operands.get(i).getSort() >= Type.ARRAY
                            && (parameter < 0
                                    || specialization
                                                    .parameters()
                                                    .get(parameter)
                                                    .role()
                                            == Parameter.Role.DYNAMIC));
        }
        int end = firstFree;
        if (!counted.isEmpty() && !findLocals(call, operands.size(), counted)) {
            locals.clear();
            for (int i = counted.nextSetBit(0); i < operands.size(); i++) {
                if (counted.get(i)) {
                    locals.add(end);
                }
                before.insert(new VarInsnNode(operands.get(i).getOpcode(ISTORE), end));
                restore.add(new VarInsnNode(operands.get(i).getOpcode(ILOAD), end));
                end += operands.get(i).getSize();
            }
        }
        start = before.size() == 0 ? startOfPlainOperands(call) : call;
    }

    /** Walks back over the operands, for as long as they are straight-line expressions. */
    private boolean findLocals(MethodInsnNode call, int operands, BitSet counted) {
        AbstractInsnNode at = call;
        for (int i = operands - 1; i >= counted.nextSetBit(0); i--) {
            for (int missing = 1; missing > 0; ) {
                at = at.getPrevious();
                int taken = at == null ? -1 : valuesTaken(at);
                if (at == null || taken < 0) {
                    return false;
                }
                boolean transparent = at.getOpcode() < 0 || at.getOpcode() == CHECKCAST;
                if (counted.get(i) && !transparent) {
                    if (at.getOpcode() != ALOAD) {
                        return false;
                    }
                    locals.add(0, ((VarInsnNode) at).var);
                }
                missing += taken - 1;
            }
        }
        return true;
    }

    /** The first instruction of a call's operands if only casts of locals can throw among them, and else the call. */
    private AbstractInsnNode startOfPlainOperands(MethodInsnNode call) {
        InsnList casts = new InsnList();
        AbstractInsnNode at = call;
        for (int missing = valuesTakenBy(call); missing > 0; missing += valuesTaken(at) - 1) {
            at = at.getPrevious();
            if (at == null || valuesTaken(at) < 0) {
                return call;
            }
            if (at instanceof TypeInsnNode cast && at.getPrevious() instanceof VarInsnNode local) {
                casts.insert(new InsnNode(POP));
                casts.insert(new TypeInsnNode(CHECKCAST, cast.desc));
                casts.insert(new VarInsnNode(ALOAD, local.var));
            } else if ((at instanceof TypeInsnNode && !readsInlinedField(at.getPrevious()))
                    || (at instanceof MethodInsnNode && !readsInlinedField(at))) {
                return call;
            }
        }
        before.add(casts);
        return at;
    }

    private static boolean readsInlinedField(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call
                && call.name.equals("get")
                && call.owner.startsWith("com/oracle/truffle/api/dsl/InlineSupport$");
    }

    private static int valuesTakenBy(MethodInsnNode call) {
        return Type.getArgumentCount(call.desc) + (call.getOpcode() == INVOKESTATIC ? 0 : 1);
    }

    /** How many values an instruction turns into one, or -1 if it does something else. */
    private static int valuesTaken(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof MethodInsnNode call) {
            return call.desc.endsWith(")V") ? -1 : valuesTakenBy(call);
        }
        if (opcode < 0) {
            return instruction instanceof FrameNode ? -1 : 1;
        }
        if ((opcode >= ACONST_NULL && opcode <= ALOAD) || opcode == GETSTATIC) {
            return 0;
        }
        return opcode == GETFIELD || opcode == CHECKCAST ? 1 : -1;
    }
}
