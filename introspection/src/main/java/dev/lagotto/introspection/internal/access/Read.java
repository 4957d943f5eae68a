package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.dsl.InlineSupport;
import com.oracle.truffle.api.nodes.Node;
import java.lang.ref.Reference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An expression of a layout, linked to real fields. A path that meets null gives null: a race never throws. */
final class Read {
    enum Op {
        NODE_FIELD,
        ENTRY_FIELD,
        STATIC_FIELD,
        FIELD,
        INLINED_FIELD,
        REFERENT,
        ENUM,
        WORD,
        AND,
        SHIFT_RIGHT,
        MINUS
    }

    private final Op op;
    private final @Nullable Read base;

    /** The number of a field or a word, or a constant operand. */
    private final int number;

    private final @Nullable Class<?> enumType;

    Read(Op op, @Nullable Read base, int number, @Nullable Class<?> enumType) {
        this.op = op;
        this.base = base;
        this.number = number;
        this.enumType = enumType;
    }

    /** The field's number if this reads one of the node's own, or else -1. */
    int nodeField() {
        return op == Op.NODE_FIELD ? number : -1;
    }

    /** The field's number if this reads one of a cache entry, or else -1. */
    int entryField() {
        return op == Op.ENTRY_FIELD ? number : -1;
    }

    @Nullable
    Object value(Fields fields, NodeState state, @Nullable Object entry) {
        // Nearly all reads are one of these two. Apart from the rest, they are small enough to inline.
        if (op == Op.ENTRY_FIELD || op == Op.NODE_FIELD) {
            return fields.get(number, op == Op.ENTRY_FIELD ? entry : state.node);
        }
        return indirectValue(fields, state, entry);
    }

    int bits(Fields fields, NodeState state, @Nullable Object entry) {
        return op == Op.NODE_FIELD ? fields.getInt(number, state.node) : indirectBits(fields, state, entry);
    }

    private @Nullable Object indirectValue(Fields fields, NodeState state, @Nullable Object entry) {
        if (op == Op.STATIC_FIELD) {
            return fields.get(number, null);
        }
        if (op == Op.ENUM) {
            int ordinal = base().bits(fields, state, entry);
            return ordinal < 0 ? null : Objects.requireNonNull(enumType).getEnumConstants()[ordinal];
        }
        Object holder = base().value(fields, state, entry);
        if (holder == null) {
            return null;
        }
        if (op == Op.FIELD) {
            return fields.get(number, holder);
        }
        return op == Op.REFERENT ? ((Reference<?>) holder).get() : inlined(holder, state.target);
    }

    private int indirectBits(Fields fields, NodeState state, @Nullable Object entry) {
        return switch (op) {
            case WORD -> state.word(number);
            case AND -> base().bits(fields, state, entry) & number;
            case SHIFT_RIGHT -> base().bits(fields, state, entry) >>> number;
            case MINUS -> base().bits(fields, state, entry) - number;
            default -> value(fields, state, entry) instanceof Integer bits ? bits : 0;
        };
    }

    private Read base() {
        return Objects.requireNonNull(base);
    }

    private static @Nullable Object inlined(Object field, Node target) {
        if (field instanceof InlineSupport.StateField state) {
            return state.get(target);
        } else if (field instanceof InlineSupport.ReferenceField<?> reference) {
            return reference.get(target);
        } else if (field instanceof InlineSupport.IntField ints) {
            return ints.get(target);
        } else if (field instanceof InlineSupport.LongField longs) {
            return longs.get(target);
        } else if (field instanceof InlineSupport.BooleanField booleans) {
            return booleans.get(target);
        } else if (field instanceof InlineSupport.ByteField bytes) {
            return bytes.get(target);
        } else if (field instanceof InlineSupport.CharField chars) {
            return chars.get(target);
        } else if (field instanceof InlineSupport.ShortField shorts) {
            return shorts.get(target);
        } else if (field instanceof InlineSupport.FloatField floats) {
            return floats.get(target);
        }
        return ((InlineSupport.DoubleField) field).get(target);
    }
}
