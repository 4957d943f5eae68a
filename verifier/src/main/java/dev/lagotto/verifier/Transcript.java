package dev.lagotto.verifier;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.NodeChanges;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.internal.text.TextTable;
import dev.lagotto.introspection.internal.text.TextTable.Align;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Takes steps on a fresh node, and tells what each returned and changed. */
final class Transcript {
    private static final int HEAD = 5;
    private static final int TAIL = 8;

    private final Rig rig;
    private final Specimen specimen;
    private final TextTable table = new TextTable(Align.RIGHT, Align.LEFT, Align.LEFT, Align.LEFT);

    /** What the last call returned, in its own box, or threw. */
    String lastOutcome = "";

    private @Nullable Object result;

    Transcript(Rig rig, int[] steps) {
        this.rig = rig;
        this.specimen = rig.fresh();
        table.row("step", "input", "outcome", "change of state");
        for (int i = 0; i < steps.length; i++) {
            if (i < HEAD || i >= steps.length - TAIL || steps.length == HEAD + TAIL + 1) {
                narrate(i + 1, steps[i]);
            } else {
                specimen.take(steps[i]);
                if (i == HEAD) {
                    table.line("       ... " + (steps.length - HEAD - TAIL) + " more steps");
                }
            }
        }
    }

    /** The outcome of an input as the user would print it, with the call given in place of the node's. */
    String outcomeOf(int input, Call call) {
        Object outcome = specimen.call(input, (receiver, arguments) -> result = call.apply(receiver, arguments));
        boolean returned = !(outcome instanceof Crash || outcome instanceof Outcomes.Thrown);
        return returned && result != null ? JavaText.describe(result) : Outcomes.describe(outcome);
    }

    private void narrate(int number, int step) {
        if (step < 0) {
            lastOutcome = specimen.take(step) instanceof Crash crash ? Outcomes.describe(crash) : "";
            table.line(String.format("%4s   %s %s", number, nameOf(step), lastOutcome)
                    .stripTrailing());
            return;
        }
        Node node = specimen.node();
        Picture before = specimen.picture();
        StateTrace fieldsBefore = rig.reader.trace(node);
        long constants = rig.reader.readConstants(node);
        result = null;
        lastOutcome = outcomeOf(step, rig.call);
        String change = node.isAdoptable() ? change(node, before, fieldsBefore, constants) : "";
        table.row(String.valueOf(number), JavaText.show(rig.inputs, step), lastOutcome, change);
    }

    private static String nameOf(int step) {
        return switch (step) {
            case Step.COPY -> "make a deepCopy(), and go on with it";
            case Step.SWITCH_NODE -> "switch between copy and original";
            case Step.SWITCH_CONTEXT -> "switch to the other context";
            default -> "go on with the uncached version";
        };
    }

    private String change(Node node, Picture before, StateTrace fieldsBefore, long constants) {
        if (specimen.node() != node) {
            return "replaced by a " + specimen.node().getClass().getSimpleName();
        }
        StringJoiner changes = new StringJoiner("; ");
        for (NodeSnapshot now : specimen.picture().outermost()) {
            NodeSnapshot earlier = before.counterpartOf(now);
            String name = now.node() == before.executed() ? "" : now.nodeClass().getSimpleName() + ": ";
            if (earlier == null) {
                changes.add(name + "new, with " + String.join(", ", now.active()) + " active");
                continue;
            }
            NodeChanges since = now.changesSince(earlier);
            if (!since.isEmpty()) {
                changes.add(name + since);
            }
        }
        List<String> fields = new ArrayList<>();
        for (StateField field : rig.reader.trace(node).differencesFrom(fieldsBefore)) {
            if (!field.isGenerated
                    && field.reading != StateField.Reading.IGNORED
                    && fieldsBefore.sums.containsKey(field)) {
                fields.add(field.toString());
            }
        }
        if (!fields.isEmpty()) {
            changes.add("wrote " + String.join(", ", fields));
        }
        boolean same = rig.reader.readConstants(node) == constants;
        return changes.setEmptyValue(same ? "no change" : "changed a child or a cache entry")
                .toString();
    }

    String steps() {
        return table.toString();
    }

    String finalState() {
        return specimen.picture().finalState();
    }
}
