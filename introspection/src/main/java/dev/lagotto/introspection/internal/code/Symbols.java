package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.code.Expression.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The expressions of one generated class, each made once, and what they show of its cache chains. */
final class Symbols {
    private final Map<Key, Expression> known = new HashMap<>();
    private final Map<Expression, Expression> links = new HashMap<>();
    private final List<Expression> instructionWords = new ArrayList<>();
    private final List<String> ownFields = new ArrayList<>();
    private final String nestedTypePrefix;

    final Expression unknown = step(Step.UNKNOWN, null, 0);
    final Expression self = step(Step.SELF, null, 0);

    Symbols(ClassFile type) {
        String generatedClass = type.name;
        for (Member field : type.fields) {
            ownFields.add(field.name());
        }
        int nested = generatedClass.indexOf('$', generatedClass.lastIndexOf('/') + 2);
        nestedTypePrefix = "L" + (nested < 0 ? generatedClass : generatedClass.substring(0, nested)) + "$";
    }

    Expression step(Step step, @Nullable Expression base, int number) {
        return make(step, base, number, "", "", "");
    }

    Expression make(Step step, @Nullable Expression base, int number, String owner, String name, String descriptor) {
        // A field is the same through whichever subclass it is named.
        boolean isField = step == Step.FIELD;
        Key key = new Key(step, base, number, name, isField ? "" : owner, isField ? "" : descriptor);
        Expression expression = known.get(key);
        if (expression == null) {
            expression = new Expression(step, base, number, owner, name, descriptor);
            known.put(key, expression);
            if (step == Step.INSTRUCTION_WORD) {
                instructionWords.add(expression);
            }
        }
        return expression;
    }

    Expression field(Expression holder, String owner, String name, String descriptor) {
        Expression field = make(Step.FIELD, holder, 0, owner, name, descriptor);
        if (holder.step == Step.ENTRY && holder.descriptor.equals(descriptor)) {
            // All entries of a chain are one symbol, so that a loop over them has a fixed point.
            links.put(holder, field);
            return holder;
        }
        return typed(field, descriptor);
    }

    /** The value, as a cache entry if its type is a generated data class. */
    Expression typed(Expression value, String descriptor) {
        boolean entry = descriptor.startsWith(nestedTypePrefix) && descriptor.endsWith("Data;");
        return entry && value.step != Step.ENTRY && value.isReadable()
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

    /** A record's own {@code equals} and {@code hashCode} take milliseconds to link. */
    private record Key(Step step, @Nullable Expression base, int number, String name, String owner, String type) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key
                    && step == key.step
                    && Objects.equals(base, key.base)
                    && number == key.number
                    && name.equals(key.name)
                    && owner.equals(key.owner)
                    && type.equals(key.type);
        }

        @Override
        public int hashCode() {
            return ((step.hashCode() * 31 + Objects.hashCode(base)) * 31 + number) * 31 + name.hashCode();
        }
    }
}
