package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.code.MethodMap;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the instructions that a {@link MethodMap} speaks of. When a mocking library has wrapped a method in code of its
 * own, the map is that of the class file, and an instruction is found by counting its like in both versions.
 */
final class Positions {
    private final List<AbstractInsnNode> mapped;
    private final List<AbstractInsnNode> actual;

    /** The mapped version is null if it is the actual one. */
    Positions(@Nullable MethodNode mapped, MethodNode actual) {
        this.actual = instructions(actual);
        this.mapped = mapped == null ? this.actual : instructions(mapped);
    }

    MethodInsnNode call(int position) {
        return (MethodInsnNode) actual.get(callIndex(position));
    }

    /** A branch on the way to the call at a later position. Other agents add none there, and drop none. */
    @SuppressWarnings("ReferenceEquality")
    AbstractInsnNode branch(int position, int laterCall) {
        if (mapped == actual) {
            return actual.get(position);
        }
        int branches = 0;
        for (int i = position; i < laterCall; i++) {
            branches += isBranch(mapped.get(i)) ? 1 : 0;
        }
        int index = callIndex(laterCall);
        while (branches > 0) {
            branches -= isBranch(actual.get(--index)) ? 1 : 0;
        }
        return actual.get(index);
    }

    @SuppressWarnings("ReferenceEquality")
    private int callIndex(int position) {
        if (mapped == actual) {
            return position;
        }
        MethodInsnNode call = (MethodInsnNode) mapped.get(position);
        int earlier = 0;
        for (int i = 0; i < position; i++) {
            earlier += isLike(mapped.get(i), call) ? 1 : 0;
        }
        for (int i = 0; i < actual.size(); i++) {
            if (isLike(actual.get(i), call) && earlier-- == 0) {
                return i;
            }
        }
        throw new UnrecognisedCodeException("another agent has removed a call of " + call.name + " from it");
    }

    private static boolean isLike(AbstractInsnNode instruction, MethodInsnNode call) {
        return instruction instanceof MethodInsnNode other
                && other.name.equals(call.name)
                && other.desc.equals(call.desc)
                && other.owner.equals(call.owner);
    }

    private static boolean isBranch(AbstractInsnNode instruction) {
        return instruction instanceof JumpInsnNode && instruction.getOpcode() != Opcodes.GOTO;
    }

    private static List<AbstractInsnNode> instructions(MethodNode method) {
        List<AbstractInsnNode> code = new ArrayList<>(method.instructions.size());
        for (AbstractInsnNode next = method.instructions.getFirst(); next != null; next = next.getNext()) {
            if (next.getOpcode() >= 0) {
                code.add(next);
            }
        }
        return code;
    }
}
