package dev.lagotto.verifier.internal.outcome;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lets an address or a serial number drop out of a text, and keeps the words around it. */
final class TextMasks {
    private static final Pattern TOKEN = Pattern.compile("-?\\d\\p{Alnum}*|\\p{Alnum}+|[^\\p{Alnum}-]+|-");
    private static final Pattern NUMBER = Pattern.compile("\\p{XDigit}+|.*\\d.*");

    private TextMasks() {}

    static List<String> tokens(String text) {
        return TOKEN.matcher(text).results().map(MatchResult::group).toList();
    }

    static boolean matches(List<String> mask, String text) {
        return mask.equals(common(mask, tokens(text)));
    }

    /** Null if they differ in more than numbers, or no word is left. */
    static @Nullable List<String> common(List<String> one, List<String> other) {
        if (one.size() != other.size()) {
            return null;
        }
        List<String> common = new ArrayList<>();
        boolean hasWord = false;
        for (int i = 0; i < one.size(); i++) {
            String token = one.get(i);
            boolean same = token.equals(other.get(i));
            if (!same && !(mayVary(token) && mayVary(other.get(i)))) {
                return null;
            }
            common.add(same ? token : "");
            hasWord |= same && token.chars().anyMatch(Character::isLetter);
        }
        return hasWord ? common : null;
    }

    private static boolean mayVary(String token) {
        return token.isEmpty() || NUMBER.matcher(token).matches();
    }
}
