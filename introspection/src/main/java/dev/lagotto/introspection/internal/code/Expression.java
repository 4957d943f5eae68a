package dev.lagotto.introspection.internal.code;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How generated code computes a value. Within one layout, equal expressions are the same object.
 */
public final class Expression {
    /** The step that an expression takes from its base. */
    public enum Step {
        /** Anything that does not follow from the node's state. */
        UNKNOWN,
        /** The node itself. */
        SELF,
        /** The parent of the node. */
        PARENT,
        /** Argument {@link #number} of an execute method. */
        ARGUMENT,
        /** An argument plus {@link #number}, such as a position in the current instruction. */
        OFFSET,
        /** The int {@link #number}. */
        CONSTANT,
        /** A static field. */
        STATIC,
        /** A field of the base. */
        FIELD,
        /** What the base, an {@code InlinableField}, holds for the inline target. */
        INLINED_FIELD,
        /** The state word at offset {@link #number} of a Bytecode DSL instruction. */
        INSTRUCTION_WORD,
        /** Any cache entry in the chain whose head is the base. */
        ENTRY,
        /** The referent of the base, a weak reference. */
        REFERENT,
        /** The base and {@link #number}, bit by bit. */
        AND,
        /** The base, shifted left by {@link #number}. */
        SHIFT_LEFT,
        /** The base, shifted right by {@link #number}. */
        SHIFT_RIGHT,
        /** The base less {@link #number}. */
        MINUS,
        /** The constant of enum {@link #descriptor} whose ordinal is the base, or null if that is negative. */
        ENUM,
        /** Whether the base, an assumption or an array of them, holds. */
        VALID,
        /** The bit by which type system {@link #owner} denotes the source type of the base. */
        SOURCE_TYPE,
        /** An argument after the implicit cast that the base, a {@link #SOURCE_TYPE}, selects. */
        CAST,
        /** The uncached version of a library. */
        UNCACHED_LIBRARY
    }

    public final Step step;
    public final int number;

    /** The class, name and type of the field or method that the step uses; empty where there is none. */
    public final String owner;

    public final String name;
    public final String descriptor;
    private final @Nullable Expression base;

    Expression(Step step, @Nullable Expression base, int number, String owner, String name, String descriptor) {
        this.step = step;
        this.base = base;
        this.number = number;
        this.owner = owner;
        this.name = name;
        this.descriptor = descriptor;
    }

    public boolean hasBase() {
        return base != null;
    }

    public Expression base() {
        return Objects.requireNonNull(base);
    }

    /** The nearest expression with that step on the way from this one to its origin. */
    public @Nullable Expression find(Step wanted) {
        Expression expression = this;
        while (expression != null && expression.step != wanted) {
            expression = expression.base;
        }
        return expression;
    }

    /** Whether fields alone give the value, so that no code has to run for it. */
    boolean isReadable() {
        return switch (step) {
            case SELF, STATIC, INSTRUCTION_WORD -> true;
            case FIELD, INLINED_FIELD, ENTRY, REFERENT, AND, SHIFT_RIGHT, MINUS, ENUM, VALID -> base().isReadable();
            default -> false;
        };
    }

    /** Whether this is a whole word of state bits, in the node or in a cache entry. */
    boolean isStateWord() {
        return switch (step) {
            case INSTRUCTION_WORD -> true;
            case INLINED_FIELD -> base().descriptor.endsWith("$StateField;");
            case FIELD -> descriptor.equals("I") && isStateWordName(name);
            default -> false;
        };
    }

    /** The state word that this is, also after some of its bits were cleared. */
    @Nullable
    Expression stateWord() {
        Expression word = this;
        while (word.step == Step.AND) {
            word = word.base();
        }
        return word.isStateWord() ? word : null;
    }

    /** Matches {@code state_0_} and {@code cached_state_12_}. */
    static boolean isStateWordName(String field) {
        int digits = field.length() - 1;
        while (digits > 0 && Character.isDigit(field.charAt(digits - 1))) {
            digits--;
        }
        return field.endsWith("_")
                && digits < field.length() - 1
                && field.startsWith("state_", digits - "state_".length());
    }

    @Override
    public String toString() {
        return (base == null ? "" : base + " ") + step + "(" + (name.isEmpty() ? Integer.toString(number) : name) + ")";
    }
}
