package dev.lagotto.recorder;

import dev.lagotto.introspection.internal.text.TextTable;
import dev.lagotto.introspection.internal.text.TextTable.Align;
import dev.lagotto.recorder.data.CounterId;
import dev.lagotto.recorder.internal.io.Csv;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Writes named counters for people and as CSV. */
final class CounterTable {
    private static final double SMALLEST_SHARE = 0.001;

    private final Map<String, Map<String, Long>> groups = new LinkedHashMap<>();
    private final double seconds;

    /** Keeps the order of the values. */
    CounterTable(Map<CounterId, Long> values, Duration elapsed) {
        values.forEach((id, value) -> groups.computeIfAbsent(id.group(), group -> new LinkedHashMap<>())
                .put(id.name(), value));
        seconds = elapsed.getSeconds() + elapsed.getNano() / 1e9;
    }

    String text(int maxRows) {
        if (groups.isEmpty()) {
            return "No named counter was incremented while recording.\n";
        }
        TextTable table = new TextTable(Align.LEFT, Align.RIGHT, Align.RIGHT).row("Counter", "Value", "Share");
        groups.forEach((group, counters) -> {
            long total = counters.values().stream().reduce(0L, Math::addExact);
            table.row(group, amount(group, total), "");
            int shown = 0;
            long rest = total;
            for (Map.Entry<String, Long> counter : counters.entrySet()) {
                long value = counter.getValue();
                boolean foldsAlone = shown == counters.size() - 1;
                if (shown == maxRows || (shown > 0 && value < total * SMALLEST_SHARE && !foldsAlone)) {
                    table.row("  (" + (counters.size() - shown) + " more)", amount(group, rest), share(rest, total));
                    break;
                }
                table.row("  " + counter.getKey(), amount(group, value), share(value, total));
                shown++;
                rest -= value;
            }
        });
        return String.join("\n", table.lines()) + "\n";
    }

    String csv() {
        Csv csv = new Csv().row("group", "name", "value", "per_second");
        groups.forEach((group, counters) -> counters.forEach((name, value) -> csv.row(
                group,
                name,
                value,
                isRate(group) ? BigDecimal.valueOf(value / seconds).setScale(3, RoundingMode.HALF_UP) : "")));
        return csv.toString();
    }

    private boolean isRate(String group) {
        return group.startsWith("~") && seconds > 0;
    }

    private String amount(String group, long value) {
        return isRate(group)
                ? String.format(Locale.ROOT, "%,.1f/s", value / seconds)
                : String.format(Locale.ROOT, "%,d", value);
    }

    private static String share(long value, long total) {
        return String.format(Locale.ROOT, "%.1f%%", 100.0 * value / total);
    }
}
