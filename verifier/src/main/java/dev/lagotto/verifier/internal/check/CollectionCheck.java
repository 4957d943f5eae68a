package dev.lagotto.verifier.internal.check;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.internal.explore.NodeTrials;
import dev.lagotto.verifier.internal.explore.Settling;
import dev.lagotto.verifier.internal.fault.SequenceFaults;
import dev.lagotto.verifier.internal.input.Given;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A garbage collection between calls changes no outcome, and does not make the node respecialize each time. */
final class CollectionCheck implements NodeCheck {
    /** A collection costs as much as a small search, so few sequences have one. */
    private static final int MOST_LOOPS = 6;

    private static final int MOST_INPUTS = 256;

    private final List<int[]> loops = new ArrayList<>();

    @Override
    public void probe(Evidence evidence) {
        NodeTrials node = evidence.node;
        node.forget();
        for (int collection : node.subject.events(true)) {
            for (int[] calls : candidates(node)) {
                int[] steps = Step.extend(calls, collection);
                // The entry for a value that is made anew rightly dies with it.
                boolean mustSettle = Arrays.stream(calls).noneMatch(input -> node.inputs.has(input, Given::isMadeAnew));
                node.after(steps).checkAll(calls);
                int[] loop = mustSettle && loops.isEmpty() ? new Settling(node).loop(steps) : null;
                if (loop != null && Step.eventsIn(loop) > 0) {
                    loops.add(loop);
                }
            }
        }
    }

    /** One input of each kind alone, which stays in its cache; then many inputs together. */
    private static List<int[]> candidates(NodeTrials node) {
        List<int[]> candidates = new ArrayList<>();
        node.kinds().stream().limit(MOST_LOOPS - 1).forEach(kind -> candidates.add(new int[] {kind.get(0)}));
        candidates.add(node.sample(MOST_INPUTS));
        return candidates;
    }

    @Override
    public Verdict judge(Evidence evidence) {
        List<Fault> faults = evidence.faultsOf(Check.COLLECTION);
        faults.addAll(new SequenceFaults(evidence.node).ofLoops(Check.COLLECTION, loops));
        boolean collects = Arrays.stream(evidence.node.subject.events(true))
                .allMatch(step -> evidence.node.subject.eventOf(step).collectsGarbage());
        if (!collects) {
            throw new MisuseException("This JVM ignores System.gc(). Start it without -XX:+DisableExplicitGC.");
        }
        return Verdict.of(faults);
    }
}
