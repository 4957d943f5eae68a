package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.introspection.internal.code.Expression.Step;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** Gives each value in a generated method the {@link Expression} that computes it. */
final class MethodFlow extends DataFlow<Expression> implements Opcodes {
    private final Symbols symbols;

    private MethodFlow(Code code, Symbols symbols) {
        super(code);
        this.symbols = symbols;
    }

    /** For a method that is called from outside. */
    static MethodFlow of(Code code, Symbols symbols) {
        List<Expression> arguments = new ArrayList<>();
        if (!code.method.isStatic()) {
            arguments.add(symbols.self);
        }
        int local = arguments.size();
        for (String type : code.method.parameterTypes()) {
            arguments.add(symbols.make(Step.ARGUMENT, null, local, "", "", type));
            local += Reference.size(type);
        }
        MethodFlow flow = new MethodFlow(code, symbols);
        flow.follow(arguments, Facts.NONE);
        return flow;
    }

    /** The flow of a helper of the same node, as the call at a position enters it. */
    MethodFlow into(Code helper, int call, Facts onEntry) {
        List<Expression> arguments = new ArrayList<>(operands(call));
        if (!helper.method.isStatic()) {
            arguments.set(0, symbols.self);
        }
        MethodFlow flow = new MethodFlow(helper, symbols);
        flow.follow(arguments, onEntry);
        return flow;
    }

    @Override
    Expression result(int position, int opcode, List<Expression> operands) {
        if (opcode != IINC && code.local(position) >= 0) {
            return operands.get(0);
        } else if (code.isCall(position)) {
            return KnownCalls.result(symbols, code.reference(position), operands);
        }
        return switch (operands.size()) {
            case 0 -> constant(position, opcode);
            case 1 -> unary(position, opcode, operands.get(0));
            default -> binary(opcode, operands.get(0), operands.get(1));
        };
    }

    private Expression constant(int position, int opcode) {
        if (opcode == GETSTATIC) {
            Reference field = code.reference(position);
            return symbols.make(Step.STATIC, null, 0, field.owner, field.name, field.descriptor);
        }
        Integer pushed = code.intPushed(position);
        return pushed == null ? symbols.unknown : symbols.step(Step.CONSTANT, null, pushed);
    }

    private Expression unary(int position, int opcode, Expression value) {
        if (opcode == CHECKCAST && value.isReadable()) {
            return symbols.typed(value, "L" + code.type(position) + ";");
        } else if (opcode == GETFIELD && value.isReadable()) {
            Reference field = code.reference(position);
            return symbols.field(value, field.owner, field.name, field.descriptor);
        }
        return opcode == CHECKCAST || (opcode == I2L && value.step == Step.OFFSET) ? value : symbols.unknown;
    }

    private Expression binary(int opcode, Expression left, Expression right) {
        Expression word = opcode == IOR ? left.stateWord() : null;
        if (word != null) {
            // The updated word is still that word.
            return word;
        } else if (right.step != Step.CONSTANT) {
            return symbols.unknown;
        } else if ((opcode == IADD || opcode == LADD) && left.step == Step.ARGUMENT) {
            return symbols.step(Step.OFFSET, null, right.number);
        }
        Step step = switch (opcode) {
            case IAND -> Step.AND;
            case ISHL -> Step.SHIFT_LEFT;
            case IUSHR, ISHR -> Step.SHIFT_RIGHT;
            case ISUB -> Step.MINUS;
            default -> null;
        };
        return step != null && (left.isReadable() || left.step == Step.SOURCE_TYPE)
                ? symbols.step(step, left, right.number)
                : symbols.unknown;
    }

    @Override
    Expression merge(Expression old, Expression incoming) {
        Expression word = old.stateWord();
        return word != null && word.equals(incoming.stateWord()) ? word : symbols.unknown;
    }

    @Override
    Expression exception() {
        return symbols.unknown;
    }

    @Override
    Facts afterBranch(Facts before, int opcode, Expression tested, boolean jumped) {
        boolean jumpsIfSet = opcode == IFNE || opcode == IFNONNULL;
        boolean isTest = jumpsIfSet || opcode == IFEQ || opcode == IFNULL;
        return isTest && (tested.step == Step.VALID || tested.isReadable())
                ? before.and(tested, jumpsIfSet == jumped)
                : before;
    }
}
