package dev.lagotto.verifier.internal.guest.context;

import com.oracle.truffle.api.strings.TruffleString;
import dev.lagotto.verifier.internal.input.PolyglotValues;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.graalvm.polyglot.Value;

/**
 * All that a specialization may ask of a value's type.
 *
 * @param name the language's name for it
 */
public record ValueType(String name, String javaClass) {
    /** The type of an argument that is not given. */
    static final ValueType ABSENT = new ValueType("", "");

    private static final Set<String> IMMUTABLE = Stream.of(
                    Boolean.class,
                    Byte.class,
                    Short.class,
                    Character.class,
                    Integer.class,
                    Long.class,
                    Float.class,
                    Double.class,
                    String.class,
                    TruffleString.class)
            .map(Class::getName)
            .collect(Collectors.toSet());

    static ValueType of(Value value) {
        Object guest = PolyglotValues.unwrap(value);
        return new ValueType(
                Shown.typeOf(value), guest == null ? "" : guest.getClass().getName());
    }

    boolean canChange() {
        return !IMMUTABLE.contains(javaClass);
    }
}
