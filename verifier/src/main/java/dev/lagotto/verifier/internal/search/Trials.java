package dev.lagotto.verifier.internal.search;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.internal.input.Hashes;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Equality;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.subject.Specimen;
import dev.lagotto.verifier.internal.subject.Step;
import dev.lagotto.verifier.internal.subject.Subject;
import dev.lagotto.verifier.internal.watch.Activity;
import dev.lagotto.verifier.internal.watch.Lane;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Starts sequences on a subject, and judges their outcomes by those of fresh specimens. */
public final class Trials<S extends Specimen> {
    private static final int FRESH_RUNS_TO_CONFIRM = 16;
    private static final int RUNS_TO_CONFIRM = 4;

    final Subject<S> subject;
    final Equality equality;
    final Lane lane;
    final Suspects suspects;

    private final SplittableRandom random;
    private final InputKinds kinds;
    private final FreshOutcomes fresh;
    private final @Nullable Reruns reruns;
    private @Nullable Sequence<S> worldOwner;
    private long calls;

    public Trials(Subject<S> subject, Equality equality, Lane lane, long seed) {
        this.subject = subject;
        this.equality = equality;
        this.lane = lane;
        random = new SplittableRandom(seed);
        kinds = new InputKinds(subject.inputs());
        suspects = new Suspects(kinds);
        fresh = new FreshOutcomes(this);
        reruns = subject.world() == Subject.World.RESETTABLE ? new Reruns(this) : null;
    }

    public Sequence<S> start() {
        return new Sequence<>(this, 0, false);
    }

    public Sequence<S> after(int[] steps) {
        Sequence<S> sequence = start();
        sequence.passAll(steps);
        return sequence;
    }

    /** Goes on with a specimen that is in the state to which the steps lead. */
    public Sequence<S> resume(int[] steps, S specimen) {
        return new Sequence<>(this, steps, specimen);
    }

    /** For one call whose outcome is the standard, in the world as it is. */
    public Sequence<S> standard(int context) {
        return new Sequence<>(this, context, true);
    }

    /** Takes the steps, and returns what is wrong with the outcome of the last, or null if nothing is. */
    public @Nullable Mismatch judge(int[] steps) {
        return judge(steps, 0);
    }

    /**
     * Repeats a suspect. Returns null if fresh runs vary as much. A failure that comes and goes is a
     * {@link MisuseException}, unless the subject bears chance.
     */
    public @Nullable Mismatch confirm(Mismatch suspect) {
        Mismatch again = null;
        for (int run = 0; run < RUNS_TO_CONFIRM; run++) {
            again = judge(suspect.steps(), run == 0 ? FRESH_RUNS_TO_CONFIRM : 0);
            if (again == null || !again.isLike(suspect)) {
                if (subject.bearsChance() || (run == 0 && again == null && suspect.last() >= 0 && isExcused(suspect))) {
                    return null;
                }
                throw Unrepeatable.onRepeat(subject, suspect);
            }
        }
        return again;
    }

    /** The refusal for a failure that can only be chance. */
    public MisuseException unrepeatable(Mismatch suspect) {
        return Unrepeatable.onRepeat(subject, suspect);
    }

    /** Hands over the suspects that {@link Sequence#check} has filed since the last call. */
    public List<Mismatch> suspects() {
        if (reruns != null) {
            reruns.judgeNow();
        }
        return suspects.drain();
    }

    public FreshOutcomes fresh() {
        return fresh;
    }

    public InputKinds kinds() {
        return kinds;
    }

    public Equality equality() {
        return equality;
    }

    public SplittableRandom random() {
        return random;
    }

    /** How often a specimen was called. */
    public long calls() {
        return calls;
    }

    /** Counts calls that were made outside a sequence. */
    public void addCalls(long more) {
        calls += more;
    }

    /** Runs code of the user's that is no step of a sequence. */
    public <R> R watched(Activity activity, Supplier<R> work) {
        lane.begin(activity);
        R result = work.get();
        lane.end();
        return result;
    }

    /** Ends the running sequence, if the world can be reset, and resets it. */
    public void resetWorld() {
        if (reruns != null) {
            reruns.judgeNow();
            worldOwner = null;
            lane.begin(() -> "the function given to resettingWith");
            subject.reset();
            lane.end();
        }
    }

    boolean ownsWorld(Sequence<S> sequence) {
        return reruns == null || worldOwner == sequence;
    }

    void giveWorldTo(Sequence<S> sequence) {
        resetWorld();
        worldOwner = reruns == null ? null : sequence;
    }

    void count(int step) {
        calls += step >= 0 ? 1 : 0;
    }

    void examine(Sequence<S> sequence, int step, Outcome outcome) {
        boolean isCrash = outcome instanceof Crash;
        if (reruns != null && !isCrash) {
            reruns.judgeLater(sequence, outcome);
        } else if ((isCrash || !fresh.accepts(step, sequence.context(), outcome))
                && suspects.wants(step, outcome, Hashes.mix(sequence.specimen().shape(), sequence.variation()))) {
            suspects.add(new Mismatch(sequence.steps(), null, outcome));
        }
    }

    private boolean isExcused(Mismatch suspect) {
        return equality.matches(
                expected(suspect.steps(), contextAfter(suspect.steps()), FRESH_RUNS_TO_CONFIRM), suspect.actual());
    }

    private @Nullable Mismatch judge(int[] steps, int moreFreshRuns) {
        Outcome actual;
        try (Sequence<S> sequence = after(Step.allButLast(steps))) {
            actual = sequence.take(Step.last(steps));
        }
        if (actual == null) {
            return null;
        }
        Outcome expected = Step.last(steps) < 0 ? null : expected(steps, contextAfter(steps), moreFreshRuns);
        return expected != null && equality.matches(expected, actual) ? null : new Mismatch(steps, expected, actual);
    }

    private Outcome expected(int[] steps, int context, int moreRuns) {
        return reruns != null
                ? reruns.expected(steps, 2 + moreRuns)
                : fresh.narrowed(Step.last(steps), context, moreRuns);
    }

    private static int contextAfter(int[] steps) {
        int context = 0;
        for (int step : steps) {
            context ^= step == Step.SWITCH_CONTEXT ? 1 : 0;
        }
        return context;
    }
}
