package dev.lagotto.report.internal.html;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import dev.lagotto.report.internal.coverage.Transition;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A node's diagram. Specializations are boxes in DSL order, which the browser lays out so that they fit any screen.
 * Beside them, an arrow leads to each replacer.
 */
final class Diagram {
    /** A specialization, or the uncached version, with its ways out that lead to no certain box. */
    record Box(String label, long executions, String anchor, List<Transition> exits) {
        boolean seen() {
            return executions > 0;
        }

        String count() {
            return seen() ? Numbers.count(executions) : "never ran";
        }
    }

    /** A line in SVG path syntax, whose head points left. */
    record Arrow(Transition transition, String path, int headY) {}

    private static final int ROW = 38;
    private static final int LANE = 14;

    final List<Box> boxes = new ArrayList<>();
    final List<Arrow> arrows = new ArrayList<>();
    private final Map<String, Integer> rows = new HashMap<>();
    private final List<BitSet> lanes = new ArrayList<>();

    Diagram(NodeCoverage node) {
        for (SpecializationCoverage each : node.specializations()) {
            rows.put(each.label(), boxes.size());
            List<Transition> exits = node.transitionsFrom(each).stream()
                    .filter(transition -> transition.to() == null)
                    .toList();
            boxes.add(new Box(each.label(), each.executions(), each.anchor(), exits));
        }
        if (node.type().hasUncachedVersion()) {
            boxes.add(new Box("uncached version", node.uncachedExecutions(), "uncached", List.of()));
        }
        // Short arrows take the inner lanes, so that few cross.
        node.transitions(Transition.Kind.REPLACED).stream()
                .sorted(Comparator.comparingInt(each -> Math.abs(toRow(each) - fromRow(each))))
                .forEach(this::addReplacement);
    }

    static String label(Transition exit) {
        return (exit.seen() ? "" : "never ") + (exit.kind() == Transition.Kind.REWRITTEN ? "rewritten" : "past limit");
    }

    private void addReplacement(Transition replacement) {
        int from = fromRow(replacement);
        int to = toRow(replacement);
        int x = LANE * (2 + freeLane(Math.min(from, to), Math.max(from, to)));
        // Seen and missed arrows keep apart where they share a box.
        int shift = ROW / 2 + (replacement.seen() ? 0 : 6);
        int start = from * ROW + 4 + shift;
        int end = to * ROW - 9 + shift;
        int bend = end > start ? 8 : -8;
        String path = "M0 " + start + "H" + (x - 8) + "q8 0 8 " + bend + "V" + (end - bend) + "q0 " + bend + " -8 "
                + bend + "H6";
        arrows.add(new Arrow(replacement, path, end));
    }

    private int freeLane(int top, int bottom) {
        int lane = 0;
        while (lane < lanes.size() && !lanes.get(lane).get(top, bottom).isEmpty()) {
            lane++;
        }
        if (lane == lanes.size()) {
            lanes.add(new BitSet());
        }
        lanes.get(lane).set(top, bottom);
        return lane;
    }

    private int fromRow(Transition transition) {
        return Objects.requireNonNull(rows.get(transition.from()));
    }

    private int toRow(Transition transition) {
        return Objects.requireNonNull(rows.get(transition.to()));
    }

    int width() {
        return (lanes.size() + 1) * LANE + 2;
    }

    int height() {
        return boxes.size() * ROW;
    }
}
