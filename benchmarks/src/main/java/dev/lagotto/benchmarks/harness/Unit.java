package dev.lagotto.benchmarks.harness;

import java.math.BigDecimal;
import java.math.MathContext;

/** What the figures of a row count. They print with three digits, in the multiple that suits them. */
public enum Unit {
    NANOSECONDS("ns", "us", "ms", "s"),
    BYTES("B", "kB", "MB", "GB");

    @SuppressWarnings("ImmutableEnumChecker") // Never written.
    private final String[] multiples;

    Unit(String... multiples) {
        this.multiples = multiples;
    }

    String format(double value) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3));
        int multiple = 0;
        while (Math.abs(rounded.doubleValue()) >= 1000 && multiple < multiples.length - 1) {
            rounded = rounded.movePointLeft(3);
            multiple++;
        }
        return rounded.stripTrailingZeros().toPlainString() + " " + multiples[multiple];
    }
}
