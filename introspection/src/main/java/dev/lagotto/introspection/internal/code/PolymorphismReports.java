package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.code.Expression.Step;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

/**
 * When one slow path reports polymorphism. It saves some bits of the state, and if one of them was set, it passes
 * them to a helper that decides.
 *
 * @param saved the bits that it saves
 * @param onAnyChange whether the helper reports each change of those, as for {@code @ReportPolymorphism}
 * @param marked the bits whose first setting it reports, as for {@code @ReportPolymorphism.Megamorphic}
 */
record PolymorphismReports(List<Bit> saved, boolean onAnyChange, List<Bit> marked) implements Opcodes {

    /** Reads the helper that a slow path calls at a position. */
    static PolymorphismReports read(MethodFlow slowPath, int call, Member helper) {
        List<Bit> saved = new ArrayList<>();
        for (Expression bits : slowPath.operands(call)) {
            add(saved, bits, bits.step == Step.AND ? bits.number : -1);
        }
        MethodFlow flow = slowPath.into(helper.code(), call, Facts.NONE);
        List<Bit> marked = new ArrayList<>();
        boolean onAnyChange = false;
        for (int position = 0; position < flow.code.size; position++) {
            int opcode = flow.code.opcode(position);
            onAnyChange |= opcode == IXOR;
            if (opcode == IAND && flow.reaches(position)) {
                List<Expression> operands = flow.operands(position);
                add(marked, operands.get(0), operands.get(1).number);
            }
        }
        return new PolymorphismReports(saved, onAnyChange, marked);
    }

    private static void add(List<Bit> bits, Expression value, int mask) {
        Expression word = value.stateWord();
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
