package dev.lagotto.verifier.internal.foreign;

import com.oracle.truffle.api.interop.TruffleObject;
import dev.lagotto.verifier.ForeignValue;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a foreign object is.
 *
 * @param boxed the number, string or boolean in it
 */
record Traits(
        boolean isNull, @Nullable Object boxed, @Nullable List<?> elements, boolean executable, boolean members) {
    static final String MEMBER = "x";

    private static final Traits NULL = new Traits(true, null, null, false, false);
    private static final Traits FUNCTION = new Traits(false, null, null, true, false);
    private static final Traits NAMES = array(MEMBER);

    /** The list of an object's members. */
    enum MemberNames implements TruffleObject {
        INSTANCE;

        static {
            ForeignLibrary.register(MemberNames.class);
        }
    }

    static Traits of(Object receiver) {
        if (!(receiver instanceof ForeignValue value)) {
            return receiver instanceof ForeignFunction ? FUNCTION : NAMES;
        }
        return switch (value) {
            case NULL, MIXED_NULL -> NULL;
            case ARRAY -> array(1, 2, 3);
            case EXECUTABLE -> FUNCTION;
            case BOXED_INT -> box(42);
            case BOXED_DOUBLE -> box(0.5);
            case BOXED_STRING -> box("a");
            case BOXED_BOOLEAN -> box(true);
            case MEMBERS -> new Traits(false, null, null, false, true);
            case STATEFUL -> box(3);
            case MIXED_INT -> box(7);
            case MIXED_DOUBLE -> box(2.5);
            case MIXED_BIG_INTEGER -> box(BigInteger.ONE.shiftLeft(64).add(BigInteger.ONE));
            case MIXED_STRING -> box("bc");
            case MIXED_BOOLEAN -> box(false);
            case MIXED_ARRAY -> array(4, 5);
            case MIXED_OBJECT -> new Traits(false, null, List.of(6), true, true);
        };
    }

    private static Traits box(Object value) {
        return new Traits(false, value, null, false, false);
    }

    private static Traits array(Object... elements) {
        return new Traits(false, null, List.of(elements), false, false);
    }
}
