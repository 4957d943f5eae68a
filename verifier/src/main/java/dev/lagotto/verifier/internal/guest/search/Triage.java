package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.cause.Cause;
import dev.lagotto.verifier.internal.guest.cause.Confirmation;
import dev.lagotto.verifier.internal.guest.cause.CrashCause;
import dev.lagotto.verifier.internal.guest.cause.Proof;
import dev.lagotto.verifier.internal.guest.context.Outcomes;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.search.Mismatch;
import dev.lagotto.verifier.internal.search.Shrinker;
import dev.lagotto.verifier.internal.search.Trials;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns wrong outcomes into faults. One fault gives thousands of them, and a new engine is dear, so a suspect is
 * repeated, shrunk and traced to its cause on the bench, and only a new cause goes on to be confirmed.
 */
final class Triage {
    private static final int MOST_LOOKS_AT_A_SYMPTOM = 3;
    private static final int MOST_TRIES_OF_A_CAUSE = 3;
    private static final int MOST_WARM_UP_CALLS = 1_024;
    private static final int MOST_CALLS_TO_SHRINK = 100_000;

    /** A wrong answer is worth more than the search that is still to come, so it may take this many times the share. */
    private static final double OVERTIME = 2;

    private record Symptom(long kind, String sortOfOutcome) {}

    private final Bench bench;
    private final Trials<Bench.Run> trials;
    private final Diagnosis diagnosis;
    private final Confirmation confirmation;
    private final Findings findings;
    private final Map<Symptom, Integer> looks = new HashMap<>();
    private final Map<String, Integer> tries = new HashMap<>();

    private boolean hasLeftASuspect;

    Triage(Bench bench, Confirmation confirmation, Findings findings) {
        this.bench = bench;
        this.trials = bench.trials;
        this.diagnosis = new Diagnosis(bench);
        this.confirmation = confirmation;
        this.findings = findings;
    }

    /** Takes over the suspects that the trials have filed. */
    void takeSuspects() {
        shortestFirst().forEach(this::take);
    }

    /** A function with a fault is soon searched again, so its others need not hold up those that wait. */
    void takeSuspectsUpToAFault() {
        int known = findings.proofs().size();
        for (Mismatch suspect : shortestFirst()) {
            if (findings.proofs().size() == known) {
                take(suspect);
            }
        }
    }

    private List<Mismatch> shortestFirst() {
        return trials.suspects().stream()
                .sorted(Comparator.comparingInt(suspect -> suspect.steps().length))
                .toList();
    }

    void take(Mismatch suspect) {
        Cause crash = null;
        if (suspect.actual() instanceof Crash error) {
            crash = CrashCause.of(error, bench.name());
            if (!isOpen(crash) || findings.mayHave(crash, error)) {
                return;
            }
        }
        Symptom symptom = crash == null
                ? new Symptom(trials.kinds().kindOf(suspect.last()), Outcomes.sortOf(suspect.actual()))
                : new Symptom(0, crash.key());
        if (looks.getOrDefault(symptom, 0) >= MOST_LOOKS_AT_A_SYMPTOM) {
            return;
        } else if (!bench.allowance.hasTime(OVERTIME)) {
            hasLeftASuspect = true;
        } else if (!isChance(suspect) && isLike(suspect, suspect.steps())) {
            looks.merge(symptom, 1, Integer::sum);
            examine(suspect, crash);
        }
    }

    /** Whether there was no time to look into a wrong outcome. */
    boolean hasLeftASuspect() {
        return hasLeftASuspect;
    }

    /** Leaves it to new engines. */
    void confirm(int[] steps, @Nullable Cause traced) {
        Proof proof = confirmation.confirm(steps, traced);
        if (proof != null) {
            findings.add(proof);
        }
    }

    private void examine(Mismatch suspect, @Nullable Cause crash) {
        int[] calls = asCalls(suspect);
        if (calls == null) {
            return;
        }
        long end = bench.allowance.callsMade() + MOST_CALLS_TO_SHRINK;
        BooleanSupplier hasBudget = () -> bench.allowance.callsMade() < end && bench.allowance.hasTime(OVERTIME);
        Predicate<int[]> fails = other -> isLike(suspect, other);
        int[] steps = Shrinker.shrink(calls, 1, Step.NONE, fails, hasBudget);
        Cause cause = crash == null ? diagnosis.of(steps) : crash;
        if (isOpen(cause)) {
            steps = Shrinker.unify(steps, fails, hasBudget);
            if (trials.confirm(new Mismatch(steps, null, suspect.actual())) != null) {
                tries.merge(cause.key(), 1, Integer::sum);
                confirm(steps, cause);
            }
        }
    }

    private boolean isOpen(Cause cause) {
        return !findings.has(cause) && tries.getOrDefault(cause.key(), 0) < MOST_TRIES_OF_A_CAUSE;
    }

    /** One more fresh run teaches the expectation what varies by chance or with the time. */
    private boolean isChance(Mismatch suspect) {
        return !(suspect.actual() instanceof Crash)
                && Outcomes.match(trials.fresh().narrowed(suspect.last(), 0, 1), suspect.actual());
    }

    private boolean isLike(Mismatch suspect, int[] steps) {
        Mismatch again = trials.judge(steps);
        return again != null && again.isLike(suspect);
    }

    /** Replaces the step into the cached tier by calls, which is the only way there for a guest program. */
    private int @Nullable [] asCalls(Mismatch suspect) {
        if (suspect.steps()[0] != Step.CACHED_TIER) {
            return suspect.steps();
        }
        int[] rest = Step.callsOf(suspect.steps());
        for (int count = 4; count <= MOST_WARM_UP_CALLS; count *= 4) {
            int times = count;
            int[] firstRepeated = IntStream.concat(
                            IntStream.generate(() -> rest[0]).limit(times), Arrays.stream(rest))
                    .toArray();
            int[] eachRepeated = Arrays.stream(rest)
                    .flatMap(step -> IntStream.generate(() -> step).limit(times + 1))
                    .toArray();
            for (int[] calls : List.of(firstRepeated, eachRepeated)) {
                if (isLike(suspect, calls)) {
                    return calls;
                }
            }
        }
        return null;
    }
}
