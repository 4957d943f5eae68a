package dev.lagotto.recorder.internal.counters;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Names in which {@code *} stands for any text and {@code ?} for one character. */
public final class Globs {
    private Globs() {}

    /** Accepts a name that one of the patterns matches in full. */
    public static Predicate<String> anyOf(List<String> globs) {
        return globs.stream()
                .map(glob -> Pattern.quote(glob).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q"))
                .map(regex -> Pattern.compile(regex, Pattern.DOTALL).asMatchPredicate())
                .reduce(name -> false, Predicate::or);
    }
}
