package dev.lagotto.verifier.internal.search;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.subject.Specimen;
import dev.lagotto.verifier.internal.subject.Step;
import dev.lagotto.verifier.internal.watch.Activity;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A fresh specimen and the steps taken on it. The same steps can be taken again on another. */
public final class Sequence<S extends Specimen> implements Activity, AutoCloseable {
    private final Trials<S> trials;
    private final boolean isStandard;
    private final IntList steps = new IntList();
    private @Nullable S specimen;
    private int context;

    Sequence(Trials<S> trials, int context, boolean isStandard) {
        this.trials = trials;
        this.context = context;
        this.isStandard = isStandard;
    }

    Sequence(Trials<S> trials, int[] taken, S specimen) {
        this(trials, 0, false);
        this.specimen = specimen;
        steps.addAll(taken);
    }

    /** There is one world, so a sequence that another has interrupted is taken again from its start. */
    public S specimen() {
        if (specimen != null && (isStandard || trials.ownsWorld(this))) {
            return specimen;
        }
        int[] taken = steps.toArray();
        steps.clear();
        if (!isStandard) {
            trials.giveWorldTo(this);
            context = 0;
        }
        trials.lane.begin(this);
        S made = isStandard ? trials.subject.standard(context) : trials.subject.fresh();
        trials.lane.end();
        specimen = made;
        passAll(taken);
        return made;
    }

    public int[] steps() {
        return steps.toArray();
    }

    public int length() {
        return steps.size();
    }

    public int context() {
        return context;
    }

    /** Takes steps for their effect alone. */
    public void passAll(int[] sequence) {
        for (int step : sequence) {
            begin(step).pass(step);
            trials.lane.end();
        }
    }

    /** Takes a step and returns its outcome. A step that is no call has none, unless it crashes. */
    public @Nullable Outcome take(int step) {
        Outcome outcome = begin(step).take(step);
        trials.lane.end();
        return outcome;
    }

    public Outcome call(int input) {
        return Objects.requireNonNull(take(input));
    }

    /** Takes a step, and files a suspect if its outcome is not the expected one. Returns false after a crash. */
    public boolean check(int step) {
        Outcome outcome = take(step);
        if (outcome != null) {
            trials.examine(this, step, outcome);
        }
        return !(outcome instanceof Crash);
    }

    /** Checks steps until one crashes. */
    public boolean checkAll(int[] sequence) {
        for (int step : sequence) {
            if (!check(step)) {
                return false;
            }
        }
        return true;
    }

    /** Where among its first steps it has some that are no calls. Two faults can meet in one shape. */
    int variation() {
        int places = 0;
        int first = Math.min(steps.size(), 6);
        for (int i = 0; i < first; i++) {
            places |= steps.get(i) < 0 ? 1 << i : 0;
        }
        return places == 0 ? 0 : places | 1 << first;
    }

    private S begin(int step) {
        S own = specimen();
        steps.add(step);
        trials.count(step);
        if (step == Step.SWITCH_CONTEXT) {
            context = 1 - context;
        }
        trials.lane.begin(this);
        return own;
    }

    @Override
    public String describe() {
        int[] taken = steps();
        if (taken.length == 0) {
            return "the making of a fresh node";
        }
        return trials.subject.show(Step.last(taken))
                + (taken.length == 1 ? " on a fresh node" : " after " + Numbers.count(taken.length - 1, "other step"));
    }

    @Override
    public void cancel() {
        if (specimen != null) {
            specimen.cancel();
        }
    }

    @Override
    public void close() {
        if (specimen != null) {
            specimen.close();
        }
    }
}
