package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.code.Expression.Step;
import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Reads an {@code executeAndSpecialize} method as a list of the bits that it sets and the calls that follow them. */
final class SlowPath {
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

    private final MethodNode method;
    private final AbstractInsnNode[] code;
    private final MethodFlow flow;
    private final BitSet inRewriteHandler = new BitSet();

    SlowPath(String owner, MethodNode method, Symbols symbols) {
        this.method = method;
        this.code = method.instructions.toArray();
        this.flow = MethodFlow.of(owner, method, symbols, new Symbol[method.maxLocals], Facts.NONE);
    }

    static boolean isOne(MethodNode method) {
        return method.name.endsWith("AndSpecialize") && (method.access & Opcodes.ACC_PRIVATE) != 0;
    }

    /** Whether the code that leads straight to a call takes bits out of a state word, as a replacer's does. */
    static boolean clearsBitsBefore(List<AbstractInsnNode> code, int call) {
        for (int i = call - 1; i > 0 && !leaves(code.get(i)); i--) {
            if (code.get(i).getOpcode() == Opcodes.IAND && code.get(i + 1).getOpcode() == Opcodes.ISTORE) {
                Integer mask = SymbolicInterpreter.intPushedBy(code.get(i - 1));
                if (mask != null && mask < 0) {
                    return true;
                }
            }
        }
        return false;
    }

    List<Activation> activations(NodeDeclaration declaration) {
        List<Activation> activations = new ArrayList<>();
        List<Bit> bitsSet = new ArrayList<>();
        for (int i = 0; i < code.length; i++) {
            Bit bit = inRewriteHandler.get(i) ? null : bitSetAt(i);
            FlowFrame frame = flow.before(i);
            SpecializationDeclaration callee = Executions.at(method, code[i], declaration);
            if (bit != null) {
                bitsSet.add(bit);
            } else if (callee != null && frame != null) {
                activations.add(
                        new Activation(callee, bitsSet, rewrittenBit(i, callee), casts(i, CallSite.at(frame, callee))));
                bitsSet = new ArrayList<>();
            }
        }
        return activations;
    }

    /** Null unless it reports polymorphism. */
    @Nullable
    PolymorphismReports reports(ClassNode type, CodeMap map, Symbols symbols) {
        PolymorphismReports reports = null;
        for (int i = 0; i < code.length && reports == null; i++) {
            FlowFrame frame = flow.before(i);
            if (frame != null && code[i] instanceof MethodInsnNode call) {
                reports = PolymorphismReports.calledBy(call, frame, type, map, symbols);
            }
        }
        return reports;
    }

    private @Nullable Bit bitSetAt(int index) {
        Expression word = wordUpdatedAt(index);
        Expression operand = word == null ? null : operandAt(index, 1);
        return word != null && operand != null && operand.step == Step.CONSTANT ? new Bit(word, operand.number) : null;
    }

    private @Nullable Expression wordUpdatedAt(int index) {
        Expression left = code[index].getOpcode() == Opcodes.IOR ? operandAt(index, 0) : null;
        Expression word = left == null ? null : SymbolicInterpreter.stateWordOf(left);
        return word == null || word.find(Step.ENTRY) != null ? null : word;
    }

    private @Nullable Expression operandAt(int index, int operand) {
        FlowFrame frame = flow.before(index);
        return frame == null ? null : frame.operands(2).get(operand).expression;
    }

    private @Nullable Bit rewrittenBit(int call, SpecializationDeclaration callee) {
        Bit rewritten = null;
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            boolean covers =
                    method.instructions.indexOf(block.start) <= call && call < method.instructions.indexOf(block.end);
            if (covers && block.type != null && callee.rewriteOn().contains(block.type)) {
                for (int i = method.instructions.indexOf(block.handler); i < code.length && !leaves(code[i]); i++) {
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
                Expression operand = word == null ? null : operandAt(i, 1);
                if (word != null && operand != null && cast.base().equals(operand.find(Step.SOURCE_TYPE))) {
                    casts.add(new ImplicitCast(
                            parameter, word, operand.step == Step.SHIFT_LEFT ? operand.number : 0, cast));
                    break;
                }
            }
        }
        return casts;
    }

    private static boolean leaves(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) || opcode == Opcodes.ATHROW;
    }
}
