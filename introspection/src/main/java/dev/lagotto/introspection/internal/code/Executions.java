package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Tells an execution from other calls of a specialization method. The result of an execution is the node's answer.
 * A guard tests it instead, and the expression of a cached or bound parameter passes it on.
 */
final class Executions implements Opcodes {
    private Executions() {}

    /** False for initializers, and for helpers that only evaluate guards. */
    static boolean mayOccurIn(String method) {
        return !method.startsWith("<")
                && !method.equals("prepareForAOT")
                && !method.equals("fallbackGuard_")
                && !method.equals("getIntrospectionData");
    }

    /** Whether the call of a specialization method at a position executes it. */
    static boolean isOne(Code code, int call, SpecializationDeclaration called, NodeDeclaration declaration) {
        if (code.opcode(call) == INVOKESPECIAL && code.reference(call).owner.contains("Exports$")) {
            return false;
        }
        boolean accepts = code.method.name().equals("accepts") && "accepts".equals(called.message());
        return accepts || called.descriptor().endsWith(")V") || isReturned(code, call, declaration);
    }

    private static boolean isReturned(Code code, int call, NodeDeclaration declaration) {
        int use = next(code, call);
        while (converts(code, use, declaration)) {
            use = next(code, use);
        }
        if (code.opcode(use) >= ISTORE && code.opcode(use) <= ASTORE) {
            // The result waits in a local while a finally block runs.
            int local = code.local(use);
            do {
                use = next(code, use);
            } while (use < code.size && code.local(use) != local);
            use = code.opcode(use) >= ISTORE ? code.size : next(code, use);
        }
        int opcode = code.opcode(use);
        return (opcode >= IRETURN && opcode <= RETURN) || opcode == POP || opcode == POP2;
    }

    /** Boxing, casts, and the {@code expect} methods of type systems. */
    private static boolean converts(Code code, int use, NodeDeclaration declaration) {
        int opcode = code.opcode(use);
        if (code.isCall(use)) {
            Reference call = code.reference(use);
            return Type.getArgumentCount(call.descriptor) == (opcode == INVOKESTATIC ? 1 : 0)
                    && !call.descriptor.endsWith(")V")
                    && declaration.find(call.owner, call.name, call.descriptor) == null;
        }
        return opcode == CHECKCAST || (opcode >= I2L && opcode <= I2S);
    }

    /** The next instruction that is not part of a JaCoCo probe, {@code probes[n] = true}. */
    private static int next(Code code, int from) {
        int next = from + 1;
        while (code.opcode(next) == ALOAD && code.opcode(next + 2) == ICONST_1 && code.opcode(next + 3) == BASTORE) {
            next += 4;
        }
        return next;
    }
}
