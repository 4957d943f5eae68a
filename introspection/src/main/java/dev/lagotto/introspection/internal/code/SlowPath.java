package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.code.Expression.Step;
import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** Reads an {@code executeAndSpecialize} method as a list of the bits that it sets and the calls that follow them. */
final class SlowPath implements Opcodes {
    /**
     * A call, with the bits set since the call before it.
     *
     * @param rewritten the bit that the handler of its rewriteOn exception sets
     */
    record Activation(
            SpecializationDeclaration specialization,
            List<Bit> bitsSet,
            @Nullable Bit rewritten,
            List<ImplicitCast> casts) {}

    private final Code code;
    private final MethodFlow flow;
    private final BitSet inRewriteHandler = new BitSet();

    SlowPath(MethodFlow flow) {
        this.code = flow.code;
        this.flow = flow;
    }

    static boolean isOne(Member method) {
        return method.isPrivate() && method.name().endsWith("AndSpecialize");
    }

    List<Activation> activations(MethodMap map, NodeDeclaration declaration) {
        List<Activation> activations = new ArrayList<>();
        int position = 0;
        for (MethodMap.Call call : map.calls()) {
            if (!flow.reaches(call.position())) {
                continue;
            }
            List<Bit> bitsSet = new ArrayList<>();
            for (; position < call.position(); position++) {
                Bit bit = inRewriteHandler.get(position) ? null : bitSetAt(position);
                if (bit != null) {
                    bitsSet.add(bit);
                }
            }
            SpecializationDeclaration callee = declaration.specializations().get(call.specialization());
            List<ImplicitCast> casts = casts(position, CallSite.at(flow, position, callee));
            activations.add(new Activation(callee, bitsSet, rewrittenBit(position, callee), casts));
        }
        return activations;
    }

    /** Null unless it reports polymorphism. */
    @Nullable
    PolymorphismReports reports(CodeMap classMap) {
        for (int position = 0; position < code.size; position++) {
            Member helper = flow.reaches(position) ? code.ownMethodCalled(position) : null;
            MethodMap map = helper == null ? null : classMap.method(helper);
            if (helper != null && map != null && !map.reports().isEmpty()) {
                return PolymorphismReports.read(flow, position, helper);
            }
        }
        return null;
    }

    private @Nullable Bit bitSetAt(int position) {
        Expression word = wordUpdatedAt(position);
        Expression operand = word == null ? null : flow.operands(position).get(1);
        return word != null && operand != null && operand.step == Step.CONSTANT ? new Bit(word, operand.number) : null;
    }

    private @Nullable Expression wordUpdatedAt(int position) {
        boolean ors = code.opcode(position) == IOR && flow.reaches(position);
        Expression word = ors ? flow.operands(position).get(0).stateWord() : null;
        return word == null || word.find(Step.ENTRY) != null ? null : word;
    }

    private @Nullable Bit rewrittenBit(int call, SpecializationDeclaration callee) {
        Bit rewritten = null;
        for (Code.Handler handler : code.handlersAround(call)) {
            String type = handler.type();
            if (type != null && callee.rewriteOn().contains(type)) {
                for (int i = code.positionAt(handler.target()); i < code.size && !Code.leaves(code.opcode(i)); i++) {
                    inRewriteHandler.set(i);
                    Bit bit = bitSetAt(i);
                    rewritten = bit != null ? bit : rewritten;
                }
            }
        }
        return rewritten;
    }

    private List<ImplicitCast> casts(int call, CallSite site) {
        List<ImplicitCast> casts = new ArrayList<>();
        for (int parameter = 0; parameter < site.arguments().size(); parameter++) {
            Expression cast = site.arguments().get(parameter);
            for (int i = call; cast.step == Step.CAST && i >= 0; i--) {
                Expression word = wordUpdatedAt(i);
                Expression operand = word == null ? null : flow.operands(i).get(1);
                if (word != null && operand != null && cast.base().equals(operand.find(Step.SOURCE_TYPE))) {
                    casts.add(new ImplicitCast(
                            parameter, word, operand.step == Step.SHIFT_LEFT ? operand.number : 0, cast));
                    break;
                }
            }
        }
        return casts;
    }
}
