package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Tells an execution from other calls of a specialization method. The result of an execution is the node's answer.
 * A guard tests it instead, and the expression of a cached or bound parameter passes it on.
 */
final class Executions implements Opcodes {
    private Executions() {}

    /** False for initializers, and for helpers that only evaluate guards. */
    static boolean mayOccurIn(MethodNode method) {
        return !method.name.startsWith("<")
                && !method.name.equals("prepareForAOT")
                && !method.name.equals("fallbackGuard_")
                && !method.name.equals("getIntrospectionData");
    }

    /** The specialization that an instruction of the method executes, if any. */
    static @Nullable SpecializationDeclaration at(
            MethodNode method, AbstractInsnNode instruction, NodeDeclaration declaration) {
        if (!(instruction instanceof MethodInsnNode call)) {
            return null;
        }
        SpecializationDeclaration called = declaration.find(call.owner, call.name, call.desc);
        if (called == null || (call.getOpcode() == INVOKESPECIAL && call.owner.contains("Exports$"))) {
            return null;
        }
        boolean accepts = method.name.equals("accepts") && "accepts".equals(called.message());
        return accepts || isReturned(call, declaration) ? called : null;
    }

    private static boolean isReturned(MethodInsnNode call, NodeDeclaration declaration) {
        if (call.desc.endsWith(")V")) {
            return true;
        }
        AbstractInsnNode use = next(call);
        while (use != null && converts(use, declaration)) {
            use = next(use);
        }
        if (use instanceof VarInsnNode store && store.getOpcode() >= ISTORE) {
            // The result waits in a local while a finally block runs.
            do {
                use = next(use);
            } while (use != null && !(use instanceof VarInsnNode other && other.var == store.var));
            use = use == null || use.getOpcode() >= ISTORE ? null : next(use);
        }
        int opcode = use == null ? NOP : use.getOpcode();
        return (opcode >= IRETURN && opcode <= RETURN) || opcode == POP || opcode == POP2;
    }

    /** Boxing, casts, and the {@code expect} methods of type systems. */
    private static boolean converts(AbstractInsnNode use, NodeDeclaration declaration) {
        if (use instanceof MethodInsnNode call) {
            return Type.getArgumentCount(call.desc) == (call.getOpcode() == INVOKESTATIC ? 1 : 0)
                    && !call.desc.endsWith(")V")
                    && declaration.find(call.owner, call.name, call.desc) == null;
        }
        return use.getOpcode() == CHECKCAST || (use.getOpcode() >= I2L && use.getOpcode() <= I2S);
    }

    /** The next instruction that is neither a label nor part of a JaCoCo probe, {@code probes[n] = true}. */
    private static @Nullable AbstractInsnNode next(AbstractInsnNode from) {
        AbstractInsnNode next = from.getNext();
        while (next != null && next.getOpcode() < 0) {
            next = next.getNext();
        }
        if (next != null && next.getOpcode() == ALOAD) {
            AbstractInsnNode last = next;
            for (int i = 0; i < 3 && last != null; i++) {
                last = last.getNext();
            }
            if (last != null
                    && last.getOpcode() == BASTORE
                    && last.getPrevious().getOpcode() == ICONST_1) {
                return next(last);
            }
        }
        return next;
    }
}
