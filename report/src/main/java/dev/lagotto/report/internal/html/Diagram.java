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
 * Where the parts of a node's diagram go. Specializations are boxes in DSL order. An arrow on the right leads to a
 * replacer, and one on the left to each other way out.
 */
final class Diagram {
    /** A specialization, or the uncached version. */
    record Box(int y, String label, String count, boolean seen, String anchor) {}

    /** A line in SVG path syntax, whose head points left. The label stands left of the head. */
    record Arrow(Transition transition, String path, int headX, int headY, String label) {}

    static final int BOX_HEIGHT = 30;
    private static final int ROW = 40;
    private static final int LANE = 16;
    private static final double CHARACTER = 7.3;

    final List<Box> boxes = new ArrayList<>();
    final List<Arrow> arrows = new ArrayList<>();
    final int left;
    final int right;
    private final Map<String, Integer> rows = new HashMap<>();
    private final List<BitSet> lanes = new ArrayList<>();

    Diagram(NodeCoverage node) {
        for (SpecializationCoverage each : node.specializations()) {
            rows.put(each.name(), boxes.size());
            addBox(each.name(), each.executions(), each.anchor());
        }
        if (!node.transitions(Transition.Kind.UNCACHED).isEmpty()) {
            addBox("uncached version", node.uncachedExecutions(), "histogram");
        }
        List<Transition> rewrites = node.transitions(Transition.Kind.REWRITTEN);
        List<Transition> overflows = node.transitions(Transition.Kind.PAST_LIMIT);
        left = rewrites.isEmpty() && overflows.isEmpty() ? 1 : 140;
        int widest = boxes.stream()
                .mapToInt(box -> box.label.length() + box.count.length())
                .max()
                .orElse(0);
        right = left + Math.max(220, (int) (widest * CHARACTER) + 48);
        rewrites.forEach(rewrite -> addExit(rewrite, -7, "rewritten"));
        overflows.forEach(overflow -> addExit(overflow, 7, "past limit"));
        // Short arrows take the inner lanes, so that few cross.
        node.transitions(Transition.Kind.REPLACED).stream()
                .sorted(Comparator.comparingInt(each -> Math.abs(toRow(each) - fromRow(each))))
                .forEach(this::addReplacement);
    }

    private void addBox(String label, long executions, String anchor) {
        String count = executions == 0 ? "never ran" : Numbers.count(executions);
        boxes.add(new Box(1 + boxes.size() * ROW, label, count, executions > 0, anchor));
    }

    private void addExit(Transition exit, int offset, String label) {
        int y = middle(fromRow(exit)) + offset;
        arrows.add(new Arrow(exit, "M" + left + " " + y + "h-34", left - 40, y, label));
    }

    private void addReplacement(Transition replacement) {
        int from = fromRow(replacement);
        int to = toRow(replacement);
        int x = right + 2 * LANE + LANE * freeLane(Math.min(from, to), Math.max(from, to));
        // Seen and missed arrows keep apart where they share a box.
        int shift = replacement.seen() ? 0 : 6;
        int start = middle(from) + 4 + shift;
        int end = middle(to) - 9 + shift;
        int bend = end > start ? 8 : -8;
        String path = "M" + right + " " + start + "H" + (x - 8) + "q8 0 8 " + bend + "V" + (end - bend) + "q0 " + bend
                + " -8 " + bend + "H" + (right + 6);
        arrows.add(new Arrow(replacement, path, right, end, ""));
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

    private int middle(int row) {
        return boxes.get(row).y + BOX_HEIGHT / 2;
    }

    int width() {
        return right + (lanes.size() + 2) * LANE;
    }

    int height() {
        return boxes.size() * ROW - (ROW - BOX_HEIGHT) + 2;
    }
}
