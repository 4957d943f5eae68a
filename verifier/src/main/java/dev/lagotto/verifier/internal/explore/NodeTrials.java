package dev.lagotto.verifier.internal.explore;

import dev.lagotto.verifier.internal.input.Inputs;
import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.node.Contexts;
import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.node.NodeSubject;
import dev.lagotto.verifier.internal.node.NodeTree;
import dev.lagotto.verifier.internal.node.Settings;
import dev.lagotto.verifier.internal.outcome.Equality;
import dev.lagotto.verifier.internal.outcome.LanguageViews;
import dev.lagotto.verifier.internal.outcome.NumberRule;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.search.Shrinker;
import dev.lagotto.verifier.internal.search.Trials;
import dev.lagotto.verifier.internal.watch.Watchdog;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/** Trials of a node: they can read its state, and measure their work by it. */
public final class NodeTrials {
    private static final int LONGEST_CHAIN = 1000;
    private static final int CALLS_PER_COLLECTION = 100_000;
    private static final long SHRINKING = 3_000_000;
    private static final int SUBSTITUTES = 200;

    public final Settings settings;
    public final Inputs inputs;
    public final NodeSubject subject;
    public final Trials<NodeSpecimen> trials;
    public final StateLearner learner = new StateLearner(this);

    final Watchdog watchdog;

    private long entriesPassed;

    public NodeTrials(Settings settings, Inputs inputs, Contexts contexts, Watchdog watchdog) {
        this.settings = settings;
        this.inputs = inputs;
        this.watchdog = watchdog;
        this.subject = new NodeSubject(settings, inputs, contexts);
        NumberRule numbers = settings.equatesIntegersAndFloats ? NumberRule.ALWAYS : LanguageViews.ofCurrentContext();
        this.trials = new Trials<>(subject, new Equality(numbers, settings.comparison), watchdog.lane(), settings.seed);
    }

    public Sequence<NodeSpecimen> after(int... steps) {
        // A long way to a state is a long cache chain, which each call walks.
        entriesPassed += (long) steps.length * Math.min(steps.length, LONGEST_CHAIN) / 4;
        return trials.after(steps);
    }

    public NodeTree treeAfter(int... steps) {
        return after(steps).specimen().tree();
    }

    /** Work done so far, in calls. A large node or result counts for more, so that a budget needs no clock. */
    public long work() {
        return trials.calls()
                + (subject.reader().objectsRead() + entriesPassed) / 8
                + subject.capture().partsRead() / 4
                + subject.collectionsRun() * CALLS_PER_COLLECTION;
    }

    /** The shortest form of the steps that still fails. The last {@code kept} stay as they are. */
    public int[] shrink(int[] steps, int kept, Predicate<int[]> fails) {
        long end = effort() + SHRINKING;
        int[] substitutes = kinds().stream()
                .limit(SUBSTITUTES)
                .mapToInt(kind -> kind.get(0))
                .toArray();
        return Shrinker.shrink(steps, kept, substitutes, fails, () -> effort() < end);
    }

    /** Work, less the reading of state: shrinking reads none, and must get through long cache chains. */
    private long effort() {
        return trials.calls() + subject.capture().partsRead() / 4 + subject.collectionsRun() * CALLS_PER_COLLECTION;
    }

    /** What the verifier remembers must not be what keeps a weakly held object alive. */
    public void forget() {
        trials.fresh().forget();
        subject.reader().forget();
    }

    public IntList usable() {
        return trials.kinds().usable();
    }

    public List<IntList> kinds() {
        return trials.kinds().all();
    }

    SplittableRandom random() {
        return trials.random();
    }

    /** A random input, with rare kinds as likely as common ones. */
    int pick() {
        return trials.kinds().pick(random());
    }

    /** An input that differs from the given one in at most one argument: what an inline cache may mistake for it. */
    int pickNear(int step) {
        int neighbour = step < 0 ? step : inputs.neighbour(step, random());
        return neighbour >= 0 && trials.kinds().isUsable(neighbour) ? neighbour : step;
    }

    /** All usable inputs or, if they are more than so many, a sample. */
    public int[] sample(int most) {
        if (usable().size() <= most) {
            return usable().toArray();
        }
        int[] sample = new int[most];
        Arrays.setAll(
                sample, i -> i < kinds().size() && i < most / 2 ? kinds().get(i).get(0) : pick());
        return sample;
    }

    /** The steps that may follow any other: the usable inputs, and the events that cost little. */
    IntList alphabet() {
        int[] events = subject.events(false);
        if (events.length == 0) {
            return usable();
        }
        IntList steps = new IntList();
        steps.addAll(events);
        steps.addAll(usable().toArray());
        return steps;
    }
}
