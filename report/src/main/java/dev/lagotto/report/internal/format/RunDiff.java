package dev.lagotto.report.internal.format;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.introspection.internal.text.TextTable;
import dev.lagotto.introspection.internal.text.TextTable.Align;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.SiteData;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.report.internal.coverage.Names;
import dev.lagotto.report.internal.coverage.Transition;
import dev.lagotto.report.internal.coverage.Transition.Kind;
import dev.lagotto.report.internal.site.Places;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Compares two runs by names, so the classes may have changed between them. */
public final class RunDiff {
    private static final int LARGEST_CHANGES = 20;

    private final Map<String, Long> executions = new TreeMap<>();
    private final Set<String> transitions = new TreeSet<>();
    private final Set<String> sites = new TreeSet<>();

    private RunDiff(RunData run, Set<String> unmeasured) {
        for (NodeData node : run.nodes().values()) {
            if (unmeasured.contains(node.id().className())) {
                continue;
            }
            String name = Names.of(node.id());
            node.specializations().forEach(each -> add(name, each));
            note(node.uncachedExecutions() > 0, name, Kind.UNCACHED, null, null);
            node.siteData().stream()
                    .filter(site -> site.kind() == SiteData.Kind.MEGAMORPHIC)
                    .forEach(site -> sites.add(name + " at " + Places.withoutLine(site.place())));
        }
    }

    private void add(String node, SpecializationData each) {
        if (each.stats().executions() > 0) {
            executions.merge(node + " " + each.name(), each.stats().executions(), Long::sum);
        }
        note(each.rewrites() > 0, node, Kind.REWRITTEN, each.name(), null);
        note(each.overflows() > 0, node, Kind.PAST_LIMIT, each.name(), null);
        each.replacedBy().forEach(replacer -> note(true, node, Kind.REPLACED, each.name(), replacer));
    }

    private void note(boolean seen, String node, Kind kind, @Nullable String from, @Nullable String to) {
        if (seen) {
            transitions.add(node + ": " + new Transition(kind, from, to, true).description());
        }
    }

    public static String of(RunData earlier, RunData later) {
        Set<String> unmeasured = new TreeSet<>();
        for (RunData run : List.of(earlier, later)) {
            run.uncounted()
                    .forEach(gap -> unmeasured.add(gap.nodeClass().isEmpty() ? gap.generatedClass() : gap.nodeClass()));
        }
        RunDiff before = new RunDiff(earlier, unmeasured);
        RunDiff after = new RunDiff(later, unmeasured);
        List<String> lines = new ArrayList<>();
        section(lines, "Specializations that no longer run", before.executions.keySet(), after.executions.keySet());
        section(lines, "Specializations that now run", after.executions.keySet(), before.executions.keySet());
        section(lines, "New megamorphic sites", after.sites, before.sites);
        section(lines, "Sites that are no longer megamorphic", before.sites, after.sites);
        section(lines, "Transitions that are no longer seen", before.transitions, after.transitions);
        section(lines, "Transitions that are now seen", after.transitions, before.transitions);
        largestChanges(lines, before.executions, after.executions);
        if (lines.isEmpty()) {
            lines.add("No difference.");
        }
        section(lines, "Not compared, because a run did not measure them", unmeasured, Set.of());
        return String.join("\n", lines).strip();
    }

    private static void section(List<String> lines, String title, Set<String> these, Set<String> without) {
        List<String> only =
                these.stream().filter(each -> !without.contains(each)).toList();
        if (!only.isEmpty()) {
            lines.add("\n" + title + " (" + only.size() + ")");
            only.forEach(each -> lines.add("  " + PlainText.oneLine(each)));
        }
    }

    private static void largestChanges(List<String> lines, Map<String, Long> before, Map<String, Long> after) {
        record Change(String name, long from, long to) {}
        List<Change> changes = before.entrySet().stream()
                .map(each ->
                        new Change(each.getKey(), each.getValue(), after.getOrDefault(each.getKey(), each.getValue())))
                .filter(change -> change.from != change.to)
                .sorted(Comparator.comparingLong(change -> -Math.abs(change.to - change.from)))
                .toList();
        if (!changes.isEmpty()) {
            TextTable table = new TextTable(Align.RIGHT, Align.RIGHT, Align.LEFT).row("Before", "After", "");
            changes.stream()
                    .limit(LARGEST_CHANGES)
                    .forEach(change -> table.row(Numbers.count(change.from), Numbers.count(change.to), change.name));
            lines.add(TextReport.heading("Largest changes in executions", LARGEST_CHANGES, changes.size()));
            TextReport.add(lines, table);
        }
    }
}
