package dev.lagotto.report.internal.site;

import dev.lagotto.recorder.data.GuestPlace;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The lines of a text, from 1. As in Truffle, a line ends with a line feed, a carriage return, or both. */
public final class Lines {
    private final String text;
    private final int[] starts;

    public Lines(String text) {
        this.text = text;
        starts = IntStream.range(0, Math.max(1, text.length()))
                .filter(at -> at == 0
                        || text.charAt(at - 1) == '\n'
                        || (text.charAt(at - 1) == '\r' && text.charAt(at) != '\n'))
                .toArray();
    }

    public int count() {
        return starts.length;
    }

    /** The line of a character. */
    private int at(int index) {
        int found = Arrays.binarySearch(starts, index);
        return found >= 0 ? found + 1 : -found - 1;
    }

    private int start(int line) {
        return starts[line - 1];
    }

    /** Without its end. */
    public String text(int line) {
        int end = line < starts.length ? starts[line] : text.length();
        while (end > start(line) && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
            end--;
        }
        return text.substring(start(line), end);
    }

    /** The part of its first line that a place takes up. */
    public Span firstLineOf(GuestPlace place) {
        int start = Math.max(0, Math.min(place.charIndex(), text.length()));
        // A section may begin with the line break before its code.
        long end = Math.min((long) start + place.charLength(), text.length());
        while (start + 1 < end && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        int line = at(start);
        int width = text(line).length();
        int from = Math.min(start - start(line), width);
        return new Span(line, from, (int) Math.max(from, Math.min(end - start(line), width)));
    }

    /** The columns from {@code from} up to but not including {@code to}, counted from 0. */
    public record Span(int line, int from, int to) {}
}
