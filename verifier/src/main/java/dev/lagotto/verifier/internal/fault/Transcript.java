package dev.lagotto.verifier.internal.fault;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.NodeChanges;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.internal.text.TextTable;
import dev.lagotto.introspection.internal.text.TextTable.Align;
import dev.lagotto.verifier.internal.explore.NodeTrials;
import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.node.NodeTree;
import dev.lagotto.verifier.internal.outcome.ContentText;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Effect;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.state.StateField;
import dev.lagotto.verifier.internal.state.StateTrace;
import java.util.Locale;
import java.util.StringJoiner;

/** Takes steps on a fresh node, and tells what each returned and changed. */
@SuppressWarnings("ReferenceEquality")
public final class Transcript {
    private static final int HEAD = 5;
    private static final int TAIL = 8;

    /** Past this, the changes of further nested nodes are left out. */
    private static final int MOST_CHARACTERS = 60;

    private final NodeTrials node;
    private final Sequence<NodeSpecimen> sequence;
    private final TextTable table = new TextTable(Align.RIGHT, Align.LEFT, Align.LEFT, Align.LEFT);
    private final FinalState end;

    public Transcript(NodeTrials node, int[] steps) {
        this.node = node;
        this.sequence = node.after();
        table.row("step", "input", "outcome", "change of state");
        for (int i = 0; i < steps.length; i++) {
            if (i < HEAD || i >= steps.length - TAIL || steps.length == HEAD + TAIL + 1) {
                narrate(i + 1, steps[i]);
            } else {
                sequence.take(steps[i]);
                if (i == HEAD) {
                    table.line("       ... " + (steps.length - HEAD - TAIL) + " more steps");
                }
            }
        }
        end = new FinalState(sequence.specimen());
    }

    public String steps() {
        return table.toString();
    }

    public FinalState end() {
        return end;
    }

    private void narrate(int number, int step) {
        if (step < 0) {
            String crash = sequence.take(step) instanceof Crash thrown ? " " + thrown.describe() : "";
            table.line(String.format(Locale.ROOT, "%4s   %s%s", number, node.subject.show(step), crash));
            return;
        }
        NodeSpecimen specimen = sequence.specimen();
        Node held = specimen.node();
        NodeTree before = specimen.tree();
        StateTrace fields = specimen.trace();
        long constants = specimen.constants();
        Outcome outcome = sequence.call(step);
        String change = specimen.node() != held
                ? "replaced by a " + specimen.node().getClass().getSimpleName()
                : specimen.isCached() ? change(specimen, before, fields, constants) : "";
        table.row(String.valueOf(number), node.subject.show(step), outcome.describe() + observed(outcome), change);
    }

    private static String observed(Outcome outcome) {
        StringJoiner text = new StringJoiner(", ", "; observed ", "").setEmptyValue("");
        for (Effect effect : outcome.effects()) {
            if (effect.kind() == Effect.Kind.OBSERVATION) {
                text.add(ContentText.of(effect.content()));
            }
        }
        return text.toString();
    }

    private static String change(NodeSpecimen specimen, NodeTree before, StateTrace fieldsBefore, long constants) {
        StringJoiner changes = new StringJoiner("; ");
        for (NodeSnapshot now : specimen.tree().uncachedByOthers()) {
            NodeSnapshot earlier = before.counterpartOf(now);
            String name = now.node() == before.executed() ? "" : now.nodeClass().getSimpleName() + ": ";
            NodeChanges since = earlier == null ? null : now.changesSince(earlier);
            if (since == null && !now.active().isEmpty()) {
                changes.add(name + "new, with " + String.join(", ", now.active()) + " active");
            } else if (since != null && !since.isEmpty()) {
                String text = since.toString();
                int cut = text.indexOf("; in ", MOST_CHARACTERS);
                changes.add(name + (cut < 0 ? text : text.substring(0, cut) + "; ..."));
            }
        }
        StringJoiner fields = new StringJoiner(", ", "wrote ", "").setEmptyValue("");
        for (StateField field : specimen.trace().differencesFrom(fieldsBefore)) {
            if (field.isUsers() && fieldsBefore.has(field)) {
                fields.add(field.toString());
            }
        }
        if (fields.length() > 0) {
            changes.add(fields.toString());
        }
        return changes.setEmptyValue(
                        specimen.constants() == constants ? "no change" : "changed a child or a cache entry")
                .toString();
    }
}
