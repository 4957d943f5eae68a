package dev.lagotto.examples;

import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import dev.lagotto.examples.values.PupException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a source one token at a time. */
final class Tokens {
    private static final Pattern GAP = Pattern.compile("(?:\\s++|#.*+)*+");
    private static final Pattern TOKEN = Pattern.compile("\\w+|\"[^\"]*\"|.|\\z");

    private final Source source;
    private final Matcher matcher;
    private int previousEnd;

    Tokens(Source source) {
        this.source = source;
        this.matcher = TOKEN.matcher(source.getCharacters());
        advance(0);
    }

    /** The next token, which is empty at the end. */
    String peek() {
        return matcher.group();
    }

    String next() {
        String token = peek();
        previousEnd = matcher.end();
        advance(previousEnd);
        return token;
    }

    boolean accept(String token) {
        boolean found = peek().equals(token);
        if (found) {
            next();
        }
        return found;
    }

    void expect(String token) {
        if (!accept(token)) {
            throw expected(token);
        }
    }

    String name() {
        if (!peek().matches("[A-Za-z_]\\w*")) {
            throw expected("a name");
        }
        return next();
    }

    int position() {
        return matcher.start();
    }

    /** The text from an earlier position to the end of the last token read. */
    SourceSection since(int start) {
        return source.createSection(start, Math.max(0, previousEnd - start));
    }

    PupException expected(String what) {
        return error("expected " + what + " but found " + (peek().isEmpty() ? "the end" : peek()));
    }

    PupException error(String message) {
        return new PupException(source.getName() + ":" + source.getLineNumber(position()) + ": " + message, null);
    }

    private void advance(int from) {
        int end = source.getLength();
        matcher.usePattern(GAP).region(from, end).lookingAt();
        int start = matcher.end();
        matcher.usePattern(TOKEN).region(start, end).lookingAt();
    }
}
