package dev.lagotto.verifier.internal.outcome;

import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import dev.lagotto.introspection.internal.catalog.PolyglotInternals;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/** Asks the languages of the entered context how they show a number. With no language, an integer is no float. */
public final class LanguageViews implements NumberRule {
    private static final int MOST_ANSWERS = 10_000;

    private final Map<List<Number>, Boolean> answers = new HashMap<>();

    private LanguageViews() {}

    public static NumberRule ofCurrentContext() {
        return new LanguageViews();
    }

    @Override
    public boolean showsAlike(Number whole, Number fraction) {
        List<Number> pair = List.of(whole, fraction);
        Boolean alike = answers.get(pair);
        if (alike == null) {
            alike = ask(whole instanceof BigInteger || whole instanceof BigDecimal ? fitted(whole) : whole, fraction);
            if (answers.size() < MOST_ANSWERS) {
                answers.put(pair, alike);
            }
        }
        return alike;
    }

    /** A big integer is no interop value, so a language can only be asked about one that fits a long. */
    private static @Nullable Number fitted(Number big) {
        return ExactNumbers.haveSameValue(big, big.longValue()) ? big.longValue() : null;
    }

    private static boolean ask(@Nullable Number whole, Number fraction) {
        Context context = PolyglotInternals.entered();
        if (context == null || whole == null) {
            return false;
        }
        List<Object> languages = PolyglotInternals.initializedLanguages(context);
        for (Object language : languages) {
            if (!shown(language, whole).equals(shown(language, fraction))) {
                return false;
            }
        }
        return !languages.isEmpty();
    }

    private static List<String> shown(Object language, Number number) {
        Object view = PolyglotInternals.view(language, number);
        InteropLibrary interop = InteropLibrary.getUncached();
        try {
            return List.of(Capture.guestType(view), interop.asString(interop.toDisplayString(view, false)));
        } catch (UnsupportedMessageException e) {
            throw new IllegalStateException("a display string is a string", e);
        }
    }
}
