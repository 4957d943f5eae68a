package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.cause.Cause;
import dev.lagotto.verifier.internal.guest.cause.Confirmation;
import dev.lagotto.verifier.internal.guest.cause.Confirmation.Proof;
import dev.lagotto.verifier.internal.guest.cause.CrashCause;
import dev.lagotto.verifier.internal.guest.context.Outcomes;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.search.Shrinker;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns wrong outcomes into faults. One fault gives thousands of them, and a new engine is dear, so a suspect is
 * repeated, shrunk and traced to its cause on the bench, and only a new cause goes on to be confirmed.
 */
final class Triage {
    /** A toss of a coin passes both halves of so many rounds once in 16 million times. */
    private static final int ROUNDS_FOR_A_NEW_CAUSE = 12;

    private static final int MOST_LOOKS_AT_A_SYMPTOM = 3;
    private static final int MOST_TRIES_OF_A_CAUSE = 3;
    private static final int MOST_WARM_UP_CALLS = 1_024;
    private static final int MOST_CALLS_TO_SHRINK = 100_000;

    private record Symptom(long kind, String sortOfOutcome) {}

    private final Bench bench;
    private final Expectations expectations;
    private final Kinds kinds;
    private final Diagnosis diagnosis;
    private final Confirmation confirmation;
    private final Findings findings;
    private final Allowance allowance;
    private final Map<Symptom, Integer> looks = new HashMap<>();
    private final Map<String, Integer> tries = new HashMap<>();
    private boolean hasSeenAnOrder;

    Triage(
            Bench bench,
            Expectations expectations,
            Kinds kinds,
            Confirmation confirmation,
            Findings findings,
            Allowance allowance) {
        this.bench = bench;
        this.expectations = expectations;
        this.kinds = kinds;
        this.diagnosis = new Diagnosis(bench, expectations, findings.function());
        this.confirmation = confirmation;
        this.findings = findings;
        this.allowance = allowance;
    }

    /** Whether any input was judged after another. */
    boolean hasSeenAnOrder() {
        return hasSeenAnOrder;
    }

    /** Judges the outcome of an input after some steps. Returns whether that has changed the engine's state. */
    boolean check(int[] before, int input, Outcome outcome) {
        hasSeenAnOrder |= before.length > 0 && Steps.last(before) != Bench.CACHED_TIER;
        if (expectations.allows(input, outcome)) {
            return false;
        }
        Cause crash = outcome instanceof Crash error ? CrashCause.of(error, findings.function()) : null;
        if (crash != null && (!isOpen(crash) || findings.mayHave(crash, (Crash) outcome))) {
            return false;
        }
        Symptom symptom = new Symptom(kinds.of(input), crash == null ? Outcomes.sortOf(outcome) : crash.key());
        if (looks.getOrDefault(symptom, 0) >= MOST_LOOKS_AT_A_SYMPTOM) {
            return false;
        }
        int[] steps = Steps.then(before, input);
        if (repeats(steps, 1)) {
            looks.merge(symptom, 1, Integer::sum);
            examine(steps, crash);
        }
        return true;
    }

    private void examine(int[] suspect, @Nullable Cause crash) {
        int[] calls = asCalls(suspect);
        if (calls == null) {
            return;
        }
        int[] repeated = new int[calls.length];
        Arrays.fill(repeated, Steps.last(calls));
        calls = goesWrong(repeated) ? repeated : calls;
        long end = allowance.callsMade() + MOST_CALLS_TO_SHRINK;
        int[] steps = Shrinker.shrink(
                calls, 1, Steps.NONE, this::goesWrong, () -> allowance.callsMade() < end && allowance.hasTime(1));
        Cause cause = crash == null ? diagnosis.of(steps) : crash;
        if (!isOpen(cause) || !repeats(steps, ROUNDS_FOR_A_NEW_CAUSE)) {
            return;
        }
        tries.merge(cause.key(), 1, Integer::sum);
        confirm(steps, cause);
    }

    /** Leaves it to new engines. */
    void confirm(int[] steps, @Nullable Cause traced) {
        Proof proof = confirmation.confirm(steps);
        if (proof == null) {
            return;
        }
        Cause cause = confirmation.causeOf(proof, traced);
        if (cause == null) {
            findings.addOutsideState(proof);
        } else {
            findings.add(confirmation.needsTheHost(proof) ? cause.shownOnlyByTheHost() : cause, proof);
        }
    }

    private boolean isOpen(Cause cause) {
        return !findings.has(cause) && tries.getOrDefault(cause.key(), 0) < MOST_TRIES_OF_A_CAUSE;
    }

    /** Fresh runs in between teach the expectation what varies by chance or with the time. */
    private boolean repeats(int[] steps, int rounds) {
        int last = Steps.last(steps);
        for (int round = 0; round < rounds; round++) {
            expectations.addFresh(last, bench.call(bench.engine.start(), last).outcome());
            if (!goesWrong(steps)) {
                return false;
            }
        }
        return true;
    }

    private boolean goesWrong(int[] steps) {
        int last = Steps.last(steps);
        return !expectations.allows(
                last,
                bench.call(() -> bench.enter(Steps.allButLast(steps)), last).outcome());
    }

    /** Replaces the step into the cached tier by calls, which is the only way there for a guest program. */
    private int @Nullable [] asCalls(int[] steps) {
        if (steps[0] != Bench.CACHED_TIER) {
            return steps;
        }
        int[] rest = Arrays.copyOfRange(steps, 1, steps.length);
        for (int count = 4; count <= MOST_WARM_UP_CALLS; count *= 4) {
            int times = count;
            int[] firstRepeated = IntStream.concat(
                            IntStream.generate(() -> rest[0]).limit(times), Arrays.stream(rest))
                    .toArray();
            int[] eachRepeated = Arrays.stream(rest)
                    .flatMap(step -> IntStream.generate(() -> step).limit(times + 1))
                    .toArray();
            for (int[] calls : List.of(firstRepeated, eachRepeated)) {
                if (goesWrong(calls)) {
                    return calls;
                }
            }
        }
        return null;
    }
}
