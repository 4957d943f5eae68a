package dev.lagotto.introspection.internal.access;

import dev.lagotto.introspection.internal.access.Read.Op;
import dev.lagotto.introspection.internal.code.Expression;
import dev.lagotto.introspection.internal.code.Expression.Step;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import dev.lagotto.introspection.internal.reflect.Reflection;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Links the expressions of a node class's layouts to its fields, and numbers those fields and its state words. */
final class Linker {
    final Declarations declarations;
    final List<Field> fields = new ArrayList<>();
    final List<Expression> words = new ArrayList<>();
    private final @Nullable ClassLoader loader;

    Linker(@Nullable ClassLoader loader) {
        this.loader = loader;
        this.declarations = Declarations.of(loader);
    }

    Class<?> type(String descriptor) {
        return Reflection.type(descriptor, loader);
    }

    /** A read that takes state bits from the words already read, so that one snapshot sees one value of each. */
    Read link(Expression expression) {
        int word = words.indexOf(expression);
        return word >= 0 ? new Read(Op.WORD, null, word, null) : load(expression);
    }

    Read[] link(List<Expression> expressions) {
        Read[] reads = new Read[expressions.size()];
        for (int i = 0; i < reads.length; i++) {
            reads[i] = link(expressions.get(i));
        }
        return reads;
    }

    Read load(Expression expression) {
        Step step = expression.step;
        if (step == Step.STATIC) {
            return new Read(Op.STATIC_FIELD, null, number(expression), null);
        }
        if (step == Step.FIELD) {
            Step holder = expression.base().step;
            return holder == Step.SELF || holder == Step.ENTRY
                    ? new Read(holder == Step.SELF ? Op.NODE_FIELD : Op.ENTRY_FIELD, null, number(expression), null)
                    : new Read(Op.FIELD, link(expression.base()), number(expression), null);
        }
        if (step == Step.ENUM) {
            return new Read(Op.ENUM, link(expression.base()), 0, type(expression.descriptor));
        }
        Op op = switch (step) {
            case INLINED_FIELD -> Op.INLINED_FIELD;
            case REFERENT -> Op.REFERENT;
            case AND -> Op.AND;
            case SHIFT_RIGHT -> Op.SHIFT_RIGHT;
            case MINUS -> Op.MINUS;
            default -> throw new UnrecognisedCodeException("cannot read " + expression);
        };
        return new Read(op, link(expression.base()), expression.number, null);
    }

    private int number(Expression access) {
        Field field = Reflection.field(access.owner, access.name, loader);
        if (!fields.contains(field)) {
            fields.add(Reflection.opened(field));
        }
        return fields.indexOf(field);
    }
}
