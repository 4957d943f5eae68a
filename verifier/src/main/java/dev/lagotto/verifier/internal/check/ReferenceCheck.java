package dev.lagotto.verifier.internal.check;

import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.internal.explore.NodeTrials;
import dev.lagotto.verifier.internal.fault.Explanations;
import dev.lagotto.verifier.internal.fault.Regression;
import dev.lagotto.verifier.internal.fault.Transcript;
import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Effect;
import dev.lagotto.verifier.internal.outcome.Outcome;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Fresh nodes agree with the reference function. The other checks extend that to every state. */
final class ReferenceCheck implements NodeCheck {
    @Override
    public Verdict judge(Evidence evidence) {
        return Verdict.of(faults(evidence.node));
    }

    /** One fault for each set of specializations that gives a wrong answer. */
    static List<Fault> faults(NodeTrials node) {
        List<Fault> faults = new ArrayList<>();
        Set<Object> causes = new HashSet<>();
        NodeSpecimen idle = node.subject.standard(0);
        for (IntList kind : node.kinds()) {
            for (int i = 0; i < kind.size(); i++) {
                int input = kind.get(i);
                Outcome right = reference(node, idle, input);
                if (!agrees(node, node.trials.fresh().expected(input, 0), right)
                        && !agrees(node, node.trials.fresh().narrowed(input, 0, 16), right)) {
                    if (causes.add(node.treeAfter(input).activeByClass())) {
                        faults.add(fault(node, input, right));
                    }
                    break;
                }
            }
        }
        return faults;
    }

    private static Outcome reference(NodeTrials node, NodeSpecimen idle, int input) {
        node.trials.resetWorld();
        return node.trials.watched(
                () -> "the reference function, given " + node.subject.show(input) + ",",
                () -> idle.unobserved(Objects.requireNonNull(node.settings.reference), input));
    }

    private static boolean agrees(NodeTrials node, Outcome fresh, Outcome reference) {
        return node.trials.equality().matches(comparable(fresh), reference);
    }

    /** A reference has no frame, and need not write the node's logs. */
    private static Outcome comparable(Outcome outcome) {
        return outcome.without(Effect.Kind.OBSERVATION, Effect.Kind.FRAME);
    }

    private static Fault fault(NodeTrials node, int input, Outcome right) {
        Outcome fresh = comparable(node.trials.fresh().expected(input, 0));
        List<String> verbs = Explanations.verbs(node, fresh, right);
        Transcript transcript = new Transcript(node, new int[] {input});
        String explanation =
                right instanceof Crash ? Explanations.of(node, fresh, right) : Explanations.of(node, right, fresh);
        return new Fault(
                Check.REFERENCE,
                node.subject.show(input) + " " + verbs.get(0) + ", but the reference " + verbs.get(1),
                transcript.steps() + explanation + transcript.end() + Regression.of(node, new int[] {input}, "verify"));
    }
}
