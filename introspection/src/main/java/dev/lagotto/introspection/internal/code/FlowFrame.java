package dev.lagotto.introspection.internal.code;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.Interpreter;

/** The values before an instruction, and the {@link Facts} that hold there. */
final class FlowFrame extends Frame<Symbol> {
    private Facts facts;
    private Facts beforeJump = Facts.NONE;
    private @Nullable Expression tested;

    FlowFrame(int locals, int stack, Facts facts) {
        super(locals, stack);
        this.facts = facts;
    }

    Facts facts() {
        return facts;
    }

    /** The top of the stack, in the order pushed. */
    List<Symbol> operands(int count) {
        List<Symbol> operands = new ArrayList<>(count);
        for (int i = getStackSize() - count; i < getStackSize(); i++) {
            operands.add(getStack(i));
        }
        return operands;
    }

    /** What a call at this instruction passes to a method, by local variable slot. */
    @Nullable
    Symbol[] argumentsOf(MethodNode callee) {
        @Nullable Symbol[] slots = new Symbol[callee.maxLocals];
        int slot = (callee.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        for (Symbol argument : operands(Type.getArgumentCount(callee.desc))) {
            slots[slot] = argument;
            slot += argument.getSize();
        }
        return slots;
    }

    @Override
    public Frame<Symbol> init(Frame<? extends Symbol> frame) {
        facts = ((FlowFrame) frame).facts;
        return super.init(frame);
    }

    @Override
    public void execute(AbstractInsnNode instruction, Interpreter<Symbol> interpreter) throws AnalyzerException {
        int opcode = instruction.getOpcode();
        boolean test = jumpsIfSet(opcode) || opcode == Opcodes.IFEQ || opcode == Opcodes.IFNULL;
        tested = test ? getStack(getStackSize() - 1).expression : null;
        beforeJump = facts;
        super.execute(instruction, interpreter);
    }

    @Override
    public void initJumpTarget(int opcode, @Nullable LabelNode target) {
        if (tested != null && (tested.isReadable() || tested.step == Expression.Step.VALID)) {
            facts = beforeJump.and(tested, jumpsIfSet(opcode) == (target != null));
        }
    }

    @Override
    public boolean merge(Frame<? extends Symbol> frame, Interpreter<Symbol> interpreter) throws AnalyzerException {
        Facts before = facts;
        facts = facts.sharedWith(((FlowFrame) frame).facts);
        return super.merge(frame, interpreter) || !facts.equals(before);
    }

    private static boolean jumpsIfSet(int opcode) {
        return opcode == Opcodes.IFNE || opcode == Opcodes.IFNONNULL;
    }
}
