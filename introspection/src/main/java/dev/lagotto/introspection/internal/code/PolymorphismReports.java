package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.code.Expression.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * When one slow path reports polymorphism. It saves some bits of the state, and if one of them was set, it passes
 * them to a helper that decides.
 *
 * @param saved the bits that it saves
 * @param onAnyChange whether the helper reports each change of those, as for {@code @ReportPolymorphism}
 * @param marked the bits whose first setting it reports, as for {@code @ReportPolymorphism.Megamorphic}
 */
record PolymorphismReports(List<Bit> saved, boolean onAnyChange, List<Bit> marked) {

    static boolean isReport(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call && call.name.equals("reportPolymorphicSpecialize");
    }

    /** Reads the helper that an instruction of a slow path calls. Null unless it is one that reports. */
    static @Nullable PolymorphismReports calledBy(
            MethodInsnNode call, FlowFrame frame, ClassNode type, CodeMap code, Symbols symbols) {
        MethodMap map = call.owner.equals(type.name) ? code.method(call.name, call.desc) : null;
        for (MethodNode helper : map == null || map.reports().isEmpty() ? List.<MethodNode>of() : type.methods) {
            if (helper.name.equals(call.name) && helper.desc.equals(call.desc)) {
                return read(type.name, helper, frame, symbols);
            }
        }
        return null;
    }

    private static PolymorphismReports read(String owner, MethodNode helper, FlowFrame call, Symbols symbols) {
        List<Bit> saved = new ArrayList<>();
        for (Symbol argument : call.operands(Type.getArgumentCount(helper.desc))) {
            Expression bits = argument.expression;
            add(saved, bits, bits.step == Step.AND ? bits.number : -1);
        }
        MethodFlow flow = MethodFlow.of(owner, helper, symbols, call.argumentsOf(helper), Facts.NONE);
        List<Bit> marked = new ArrayList<>();
        boolean onAnyChange = false;
        for (int i = 0; i < helper.instructions.size(); i++) {
            int opcode = helper.instructions.get(i).getOpcode();
            FlowFrame frame = flow.before(i);
            onAnyChange |= opcode == Opcodes.IXOR;
            if (opcode == Opcodes.IAND && frame != null) {
                List<Symbol> operands = frame.operands(2);
                add(marked, operands.get(0).expression, operands.get(1).expression.number);
            }
        }
        return new PolymorphismReports(saved, onAnyChange, marked);
    }

    private static void add(List<Bit> bits, Expression value, int mask) {
        Expression word = SymbolicInterpreter.stateWordOf(value);
        if (word != null) {
            bits.add(new Bit(word, mask));
        }
    }

    /** Whether it reports when a node that has only {@code from} sets {@code to}, and maybe clears {@code from}. */
    boolean covers(Bit from, Bit to, boolean clearsFrom) {
        return has(saved, from) && (onAnyChange ? clearsFrom || has(saved, to) : has(marked, to) && !has(marked, from));
    }

    private static boolean has(List<Bit> masks, Bit bit) {
        return masks.stream().anyMatch(mask -> mask.word().equals(bit.word()) && (mask.mask() & bit.mask()) != 0);
    }
}
