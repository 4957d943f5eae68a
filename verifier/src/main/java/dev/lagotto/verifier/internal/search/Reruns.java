package dev.lagotto.verifier.internal.search;

import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The standard in a world that calls and events change: the same steps from a reset, with each call on a fresh
 * specimen of its own. A rerun destroys the world of the sequence that it judges, so outcomes wait until that is over.
 */
final class Reruns {
    private static final int MOST_WAITING = 50_000;

    private final Trials<?> trials;
    private final List<Waiting> waiting = new ArrayList<>();
    private @Nullable Sequence<?> source;

    private record Waiting(int position, Outcome outcome) {}

    Reruns(Trials<?> trials) {
        this.trials = trials;
    }

    void judgeLater(Sequence<?> sequence, Outcome outcome) {
        source = sequence;
        waiting.add(new Waiting(sequence.length() - 1, outcome));
        if (waiting.size() == MOST_WAITING) {
            judgeNow();
        }
    }

    void judgeNow() {
        if (source == null) {
            return;
        }
        int[] steps = source.steps();
        List<Waiting> due = List.copyOf(waiting);
        source = null;
        waiting.clear();
        int from = due.get(0).position;
        List<@Nullable Outcome> first = run(steps, from);
        List<@Nullable Outcome> second = null;
        for (Waiting one : due) {
            Outcome expected = first.get(one.position - from);
            if (expected != null && !trials.equality.matches(expected, one.outcome)) {
                second = second == null ? run(steps, from) : second;
                int step = steps[one.position];
                expected =
                        trials.fresh().common(step, expected, Objects.requireNonNull(second.get(one.position - from)));
                if (!trials.equality.matches(expected, one.outcome)
                        && trials.suspects.wants(step, one.outcome, one.position == 0 ? 0 : steps[one.position - 1])) {
                    trials.suspects.add(new Mismatch(Arrays.copyOf(steps, one.position + 1), expected, one.outcome));
                }
            }
        }
    }

    /** What so many reruns agree in for the last step, which is a call. */
    Outcome expected(int[] steps, int runs) {
        Outcome expected = null;
        for (int run = 0; run < runs; run++) {
            Outcome outcome =
                    Objects.requireNonNull(run(steps, steps.length - 1).get(0));
            expected = expected == null ? outcome : trials.fresh().common(Step.last(steps), expected, outcome);
        }
        return Objects.requireNonNull(expected);
    }

    private List<@Nullable Outcome> run(int[] steps, int from) {
        trials.resetWorld();
        List<@Nullable Outcome> outcomes = new ArrayList<>();
        int context = 0;
        for (int i = 0; i < steps.length; i++) {
            Outcome outcome = null;
            if (steps[i] == Step.SWITCH_CONTEXT) {
                context = 1 - context;
            } else if (steps[i] >= 0 || Step.isEvent(steps[i])) {
                try (Sequence<?> standard = trials.standard(context)) {
                    outcome = standard.take(steps[i]);
                }
            }
            if (i >= from) {
                outcomes.add(outcome);
            }
        }
        return outcomes;
    }
}
