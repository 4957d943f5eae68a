package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.code.Expression.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** The symbols of one generated class, and what they show of its cache chains. */
final class Symbols {
    private final Map<String, Symbol> byKey = new HashMap<>();
    private final Map<Expression, Symbol> byExpression = new HashMap<>();
    private final Map<Expression, Expression> links = new HashMap<>();
    private final List<Expression> instructionWords = new ArrayList<>();
    private final List<String> ownFields = new ArrayList<>();
    private final String nestedTypePrefix;

    final Symbol unknown = make(Step.UNKNOWN, null, 1, "", "", "");
    final Symbol unknownWide = make(Step.UNKNOWN, null, 2, "", "", "J");
    final Symbol self = make(Step.SELF, null, 0, "", "", "");

    Symbols(ClassNode type) {
        String generatedClass = type.name;
        for (FieldNode field : type.fields) {
            ownFields.add(field.name);
        }
        int nested = generatedClass.indexOf('$', generatedClass.lastIndexOf('/') + 2);
        nestedTypePrefix = "L" + (nested < 0 ? generatedClass : generatedClass.substring(0, nested)) + "$";
    }

    Symbol unknown(int size) {
        return size == 2 ? unknownWide : unknown;
    }

    Symbol step(Step step, @Nullable Symbol base, int number) {
        return make(step, base, number, "", "", "");
    }

    Symbol make(Step step, @Nullable Symbol base, int number, String owner, String name, String descriptor) {
        String key = step.name() + " " + (base == null ? -1 : base.id) + " " + number + " " + name
                // A field is the same through whichever subclass it is named.
                + (step == Step.FIELD ? "" : owner + descriptor);
        Symbol symbol = byKey.get(key);
        if (symbol == null) {
            Expression expression =
                    new Expression(step, base == null ? null : base.expression, number, owner, name, descriptor);
            symbol = new Symbol(byKey.size(), expression, descriptor.equals("J") || descriptor.equals("D") ? 2 : 1);
            byKey.put(key, symbol);
            byExpression.put(expression, symbol);
            if (step == Step.INSTRUCTION_WORD) {
                instructionWords.add(expression);
            }
        }
        return symbol;
    }

    Symbol of(Expression expression) {
        return byExpression.getOrDefault(expression, unknown);
    }

    Symbol field(Symbol holder, String owner, String name, String descriptor) {
        Symbol field = make(Step.FIELD, holder, 0, owner, name, descriptor);
        if (holder.expression.step == Step.ENTRY && holder.expression.descriptor.equals(descriptor)) {
            // All entries of a chain are one symbol, so that a loop over them has a fixed point.
            links.put(holder.expression, field.expression);
            return holder;
        }
        return typed(field, descriptor);
    }

    /** The value, as a cache entry if its type is a generated data class. */
    Symbol typed(Symbol value, String descriptor) {
        boolean entry = descriptor.startsWith(nestedTypePrefix) && descriptor.endsWith("Data;");
        return entry && value.expression.step != Step.ENTRY && value.expression.isReadable()
                ? make(Step.ENTRY, value, 0, "", "", descriptor)
                : value;
    }

    /** The field that leads from an entry to the next older one; null if there can be only one. */
    @Nullable
    Expression link(Expression entry) {
        return links.get(entry);
    }

    /** Whether the value is an int field that the generated class declares or inlines, or some of its bits. */
    boolean readsGeneratedInt(Expression value) {
        Expression field = value.step == Step.AND ? value.base() : value;
        return field.descriptor.equals("I")
                && (field.step == Step.INLINED_FIELD || (field.step == Step.FIELD && ownFields.contains(field.name)));
    }

    List<Expression> instructionWords() {
        return instructionWords;
    }
}
