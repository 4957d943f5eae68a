package dev.lagotto.verifier.internal.explore;

import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.search.FreshOutcomes;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.state.StateReading;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Gives each input to two fresh nodes. That fixes its expected outcome and its kind, or shows that it crashes. */
public final class FreshPass {
    /** The inputs that crash for one cause. Only the first crash is kept: a million inputs may fail alike. */
    public record Cause(Crash first, BitSet inputs) {}

    private final NodeTrials node;
    private final Reach reach;
    private final List<Cause> causes = new ArrayList<>();
    private final Set<Long> crashedShapes = new HashSet<>();

    private FreshPass(NodeTrials node, Reach reach) {
        this.node = node;
        this.reach = reach;
    }

    /** Returns the crashes, by cause. */
    public static List<Cause> run(NodeTrials node, Reach reach) {
        FreshPass pass = new FreshPass(node, reach);
        node.learner.learnFromTwin(node.after(), new int[0]);
        FreshOutcomes fresh = node.trials.fresh();
        // Two whole passes, so that an input that spoils another's answer for good is noticed too.
        for (int input = 0; input < node.inputs.size(); input++) {
            fresh.learn(input, 0, fresh.run(input, 0));
        }
        for (int input = 0; input < node.inputs.size(); input++) {
            pass.sort(input);
        }
        return pass.causes;
    }

    private void sort(int input) {
        node.trials.resetWorld();
        Sequence<NodeSpecimen> sequence = node.trials.standard(0);
        Outcome outcome = sequence.call(input);
        node.trials.fresh().learn(input, 0, outcome);
        StateReading state = sequence.specimen().read();
        if (outcome instanceof Crash crash) {
            causeOf(crash).inputs.set(input);
            if (crashedShapes.add(state.shape())) {
                reach.observe(sequence.specimen().tree(), new int[] {input});
            }
            return;
        }
        if (state.sawUnknown() && !node.trials.kinds().knows(state.shape())) {
            node.learner.learnFromTwin(sequence, new int[] {input});
            state = sequence.specimen().read();
        }
        node.trials.kinds().add(input, state.shape());
    }

    private Cause causeOf(Crash crash) {
        for (Cause cause : causes) {
            if (cause.first.hasSameCauseAs(crash)) {
                return cause;
            }
        }
        causes.add(new Cause(crash, new BitSet()));
        return causes.get(causes.size() - 1);
    }
}
