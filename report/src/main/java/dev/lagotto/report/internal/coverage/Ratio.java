package dev.lagotto.report.internal.coverage;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.function.Function;
import java.util.function.Predicate;

/** How many of some items are covered. */
public record Ratio(int covered, int total) {
    public static <T> Ratio count(Collection<T> items, Predicate<T> isCovered) {
        return new Ratio((int) items.stream().filter(isCovered).count(), items.size());
    }

    public static <T> Ratio sum(Collection<T> items, Function<T, Ratio> ratio) {
        return items.stream().map(ratio).reduce(new Ratio(0, 0), Ratio::plus);
    }

    private Ratio plus(Ratio other) {
        return new Ratio(covered + other.covered, total + other.total);
    }

    public int missed() {
        return total - covered;
    }

    /** Compares in decimal, so that 9 of 10 reaches 0.9 exactly. */
    public boolean reaches(BigDecimal minimum) {
        return BigDecimal.valueOf(covered).compareTo(minimum.multiply(BigDecimal.valueOf(total))) >= 0;
    }

    /** Rounds down, so that 100% means all. */
    public String percent() {
        if (total == 0) {
            return "n/a";
        }
        BigDecimal share = BigDecimal.valueOf(100L * covered).divide(BigDecimal.valueOf(total), 1, RoundingMode.DOWN);
        return share.stripTrailingZeros().toPlainString() + "%";
    }

    @Override
    public String toString() {
        return total == 0 ? "none" : covered + " of " + total + " (" + percent() + ")";
    }
}
