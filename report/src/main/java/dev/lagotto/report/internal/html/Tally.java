package dev.lagotto.report.internal.html;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.recorder.data.RunData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One group of counters, or the instructions of one interpreter.
 *
 * @param rows largest first
 * @param seconds for how long the run recorded, if the counts are to be shown as rates; otherwise 0
 */
record Tally(String title, String noun, List<Map.Entry<String, Long>> rows, long total, double seconds) {
    static List<Tally> of(RunData run) {
        Map<String, Map<String, Long>> counters = new TreeMap<>();
        run.counters().forEach((id, value) -> add(counters, id.group(), id.name(), value));
        Map<String, Map<String, Long>> instructions = new TreeMap<>();
        run.instructions().forEach((origin, count) -> add(instructions, origin.nodeClass(), origin.name(), count));
        double seconds = run.elapsed().toNanos() / 1e9;
        List<Tally> tallies = new ArrayList<>();
        counters.forEach((group, rows) -> tallies.add(of(group, "Counter", rows, group.startsWith("~") ? seconds : 0)));
        instructions.forEach((type, rows) -> tallies.add(of("Instructions of " + type, "Instruction", rows, 0)));
        return tallies;
    }

    private static void add(Map<String, Map<String, Long>> groups, String group, String name, long count) {
        groups.computeIfAbsent(group, key -> new HashMap<>()).merge(name, count, Long::sum);
    }

    private static Tally of(String title, String noun, Map<String, Long> counts, double seconds) {
        List<Map.Entry<String, Long>> rows = counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .toList();
        return new Tally(
                title,
                noun,
                rows,
                counts.values().stream().mapToLong(Long::longValue).sum(),
                seconds);
    }

    String share(long count) {
        return total <= 0 ? "" : Numbers.tenths(100.0 * count / total) + "%";
    }
}
