package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.code.Expression.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;

/** Gives each value in a generated method the {@link Expression} that computes it. */
final class SymbolicInterpreter extends Interpreter<Symbol> {
    private static final BasicValue ANY = BasicValue.UNINITIALIZED_VALUE;

    /** Knows the size of each instruction's result. */
    private final BasicInterpreter sizes = new BasicInterpreter();

    private final Symbols symbols;
    private final @Nullable Symbol[] parameters;

    /** Takes the caller's arguments by local variable slot, with null for those that come from outside. */
    SymbolicInterpreter(Symbols symbols, @Nullable Symbol[] parameters) {
        super(Opcodes.ASM9);
        this.symbols = symbols;
        this.parameters = parameters;
    }

    @Override
    public @Nullable Symbol newValue(@Nullable Type type) {
        return type != null && type.getSort() == Type.VOID ? null : symbols.unknown(type == null ? 1 : type.getSize());
    }

    @Override
    public Symbol newParameterValue(boolean isInstanceMethod, int local, Type type) {
        if (isInstanceMethod && local == 0) {
            return symbols.self;
        }
        Symbol passed = parameters[local];
        return passed != null ? passed : symbols.make(Step.ARGUMENT, null, local, "", "", type.getDescriptor());
    }

    @Override
    public Symbol newOperation(AbstractInsnNode instruction) throws AnalyzerException {
        Integer pushed = intPushedBy(instruction);
        if (pushed != null) {
            return symbols.step(Step.CONSTANT, null, pushed);
        }
        if (instruction instanceof LdcInsnNode load && load.cst instanceof Long constant) {
            return symbols.make(Step.CONSTANT, null, constant.intValue(), "", "", "J");
        }
        if (instruction instanceof FieldInsnNode field) {
            return symbols.make(Step.STATIC, null, 0, field.owner, field.name, field.desc);
        }
        return unknown(sizes.newOperation(instruction));
    }

    @Override
    public Symbol copyOperation(AbstractInsnNode instruction, Symbol value) {
        return value;
    }

    @Override
    public Symbol unaryOperation(AbstractInsnNode instruction, Symbol value) throws AnalyzerException {
        if (instruction.getOpcode() == Opcodes.CHECKCAST) {
            return symbols.typed(value, "L" + ((TypeInsnNode) instruction).desc + ";");
        }
        if (instruction.getOpcode() == Opcodes.GETFIELD && value.expression.isReadable()) {
            FieldInsnNode field = (FieldInsnNode) instruction;
            return symbols.field(value, field.owner, field.name, field.desc);
        }
        if (instruction.getOpcode() == Opcodes.I2L && value.expression.step == Step.OFFSET) {
            return symbols.make(Step.OFFSET, null, value.expression.number, "", "", "J");
        }
        return unknown(sizes.unaryOperation(instruction, ANY));
    }

    @Override
    public Symbol binaryOperation(AbstractInsnNode instruction, Symbol left, Symbol right) throws AnalyzerException {
        int opcode = instruction.getOpcode();
        Expression word = stateWordOf(left.expression);
        if (opcode == Opcodes.IOR && word != null) {
            // The updated word is still that word.
            return symbols.of(word);
        }
        if (right.expression.step == Step.CONSTANT) {
            int constant = right.expression.number;
            boolean offset = opcode == Opcodes.IADD || opcode == Opcodes.LADD;
            if (offset && left.expression.step == Step.ARGUMENT) {
                return symbols.make(Step.OFFSET, null, constant, "", "", opcode == Opcodes.LADD ? "J" : "");
            }
            Step step = switch (opcode) {
                case Opcodes.IAND -> Step.AND;
                case Opcodes.ISHL -> Step.SHIFT_LEFT;
                case Opcodes.IUSHR, Opcodes.ISHR -> Step.SHIFT_RIGHT;
                case Opcodes.ISUB -> Step.MINUS;
                default -> null;
            };
            if (step != null && (left.expression.isReadable() || left.expression.step == Step.SOURCE_TYPE)) {
                return symbols.step(step, left, constant);
            }
        }
        return unknown(sizes.binaryOperation(instruction, ANY, ANY));
    }

    @Override
    public Symbol ternaryOperation(AbstractInsnNode instruction, Symbol array, Symbol index, Symbol value) {
        return symbols.unknown;
    }

    @Override
    public Symbol naryOperation(AbstractInsnNode instruction, List<? extends Symbol> operands)
            throws AnalyzerException {
        Symbol known = instruction instanceof MethodInsnNode call ? KnownCalls.result(symbols, call, operands) : null;
        return known != null ? known : unknown(sizes.naryOperation(instruction, List.of()));
    }

    @Override
    public void returnOperation(AbstractInsnNode instruction, Symbol value, Symbol expected) {}

    @Override
    public Symbol merge(Symbol old, Symbol incoming) {
        if (old.equals(incoming)) {
            return old;
        }
        Expression word = stateWordOf(old.expression);
        if (word != null && word.equals(stateWordOf(incoming.expression))) {
            return symbols.of(word);
        }
        return symbols.unknown(Math.min(old.getSize(), incoming.getSize()));
    }

    static @Nullable Integer intPushedBy(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
            return opcode - Opcodes.ICONST_0;
        } else if (instruction instanceof IntInsnNode push) {
            return push.operand;
        }
        return instruction instanceof LdcInsnNode load && load.cst instanceof Integer constant ? constant : null;
    }

    /** The word itself, also after some of its bits were cleared. */
    static @Nullable Expression stateWordOf(Expression value) {
        Expression word = value;
        while (word.step == Step.AND) {
            word = word.base();
        }
        return word.isStateWord() ? word : null;
    }

    private Symbol unknown(@Nullable BasicValue result) {
        return symbols.unknown(result == null ? 1 : result.getSize());
    }
}
