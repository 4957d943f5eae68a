package dev.lagotto.verifier.internal.outcome;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a value held at one moment. Later changes to the value do not reach it. */
public sealed interface Content {
    Content NULL = new Constant(null);

    /** A number in the box that it came in: a primitive's, {@code BigInteger} or {@code BigDecimal}. */
    record Numeric(Number value) implements Content {}

    /** Any kind of string, or a character. */
    record Text(String value) implements Content {}

    /** Null, a boolean, an enum constant or a class. */
    record Constant(@Nullable Object value) implements Content {}

    /**
     * An array or an object.
     *
     * @param labels a name for each part; none for elements, which go by their index
     * @param identity the object itself, where its {@code equals} says more than its parts do
     * @param unread whether it has content that could not be read
     */
    record Composite(
            String type,
            List<String> labels,
            List<Content> parts,
            @Nullable Object identity,
            boolean unread) implements Content {
        /** One that is nothing but its parts. */
        public Composite(String type, List<String> labels, List<Content> parts) {
            this(type, labels, parts, null, false);
        }
    }

    /** A result that only the user's own comparison looks at. */
    record Raw(Object value) implements Content {}

    /** In an expectation: text in which fresh runs differ at some words. Those are empty here. */
    record Masked(List<String> tokens) implements Content {}

    /** In an expectation: anything of a type, since fresh runs differ here. An empty type stands for all. */
    record Dropped(String type) implements Content {}
}
