package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.verifier.internal.guest.cause.Confirmation;
import dev.lagotto.verifier.internal.guest.cause.Finding;
import dev.lagotto.verifier.internal.guest.cause.Proof;
import dev.lagotto.verifier.internal.guest.context.Abandoned;
import dev.lagotto.verifier.internal.guest.context.Guard;
import dev.lagotto.verifier.internal.guest.context.Inputs;
import dev.lagotto.verifier.internal.guest.context.Language;
import dev.lagotto.verifier.internal.guest.context.Sandbox;
import dev.lagotto.verifier.internal.guest.search.FunctionResult.Remark;
import dev.lagotto.verifier.internal.guest.state.EngineState;
import dev.lagotto.verifier.internal.watch.Lane;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The search of one function: a glance in an engine that it shares, and then the search proper in an engine of its own.
 * When a call must be cancelled, that starts again without the input.
 */
public final class FunctionSearch {
    /** For when time is short. Faults come in groups, and next to those are likeliest where little is known or much varies. */
    public static final Comparator<FunctionSearch> MOST_PROMISING_FIRST = Comparator.comparing(
                    (FunctionSearch search) -> search.findings.proofs().isEmpty())
            .thenComparingInt(search -> -search.kindsAtAGlance);

    private static final int MOST_HALTS = 20;
    private static final int MOST_ATTEMPTS = 200;

    private final Language language;
    private final Limits limits;
    private final Inputs inputs;
    private final Exclusions exclusions;
    private final Findings findings;
    private volatile boolean hadTimeToGlance;
    private volatile long callsAtAGlance;
    private volatile int kindsAtAGlance = Integer.MAX_VALUE;

    public FunctionSearch(Language language, Inputs inputs, Limits limits, Consumer<Finding> listener) {
        this.language = language;
        this.limits = limits;
        this.inputs = inputs;
        this.exclusions = new Exclusions(inputs);
        this.findings = new Findings(inputs, language.prelude(), listener);
    }

    void glance(Sandbox sandbox, EngineState engine, Lane lane, Duration time) {
        hadTimeToGlance = true;
        Allowance allowance = new Allowance(limits.calls(), time);
        Bench bench = new Bench(sandbox, engine, inputs, allowance, ~limits.seed());
        // An input that fails here may do so only in a spoiled engine.
        phases(bench, new Exclusions(inputs), lane).glance();
        callsAtAGlance = allowance.callsMade();
        hadTimeToGlance = !allowance.ranOutOfTime();
        kindsAtAGlance = hadTimeToGlance ? bench.trials.kinds().all().size() : Integer.MAX_VALUE;
    }

    public FunctionResult run(Duration time) {
        Depth depth = search(time);
        findings.proofs().forEach(this::polish);
        String function = inputs.function().title();
        String outsideState = findings.outsideState();
        Map<Remark, List<String>> remarks = Map.of(
                Remark.LEFT_OUT, exclusions.descriptions(),
                Remark.UNSTEADY, Stream.ofNullable(depth.unsteady()).toList(),
                Remark.OUTSIDE_STATE, Stream.ofNullable(outsideState).toList(),
                Remark.SAMPLED, inputs.lists().isSample() ? List.of(function) : List.of(),
                Remark.OUT_OF_TIME, depth.ranOutOfTime() || !hadTimeToGlance ? List.of(function) : List.of());
        return new FunctionResult(
                function,
                findings.all(),
                remarks,
                outsideState != null ? "state outside the nodes decides its answers" : depth.whyNotChecked(),
                depth.hasTiers(),
                inputs.size() - exclusions.count(),
                depth.states(),
                callsAtAGlance + depth.calls());
    }

    private Depth search(Duration time) {
        if (time.compareTo(Duration.ZERO) <= 0) {
            return Depth.none("the time ran out before its turn");
        }
        long start = System.nanoTime();
        int halts = 0;
        for (int attempt = 0; attempt < MOST_ATTEMPTS && halts < MOST_HALTS; attempt++) {
            Duration left = time.minusNanos(System.nanoTime() - start);
            if (attempt > 0 && left.isNegative()) {
                break;
            }
            try {
                return Guard.run(limits.timeForACall(), lane -> attempt(lane, left));
            } catch (Abandoned abandoned) {
                halts += abandoned.wasHalted ? 1 : 0;
                exclusions.add(abandoned.input, abandoned.reason);
            }
        }
        return Depth.none("its share of the search went on calls that had to be cancelled");
    }

    private Depth attempt(Lane lane, Duration time) {
        try (Sandbox sandbox = new Sandbox(language, lane)) {
            Allowance allowance = new Allowance(limits.calls() - callsAtAGlance, time);
            Bench bench = new Bench(sandbox, new EngineState(sandbox.context()), inputs, allowance, limits.seed());
            return phases(bench, exclusions, lane).searchThoroughly();
        }
    }

    private Phases phases(Bench bench, Exclusions leftOut, Lane lane) {
        return new Phases(bench, leftOut, new Confirmation(language, inputs, lane), findings);
    }

    private void polish(Proof proof) {
        try {
            findings.replace(
                    Guard.run(limits.timeForACall(), lane -> new Confirmation(language, inputs, lane).polish(proof)));
        } catch (Abandoned abandoned) {
            // Fewer calls hang or exit, so the proof stays as it was confirmed.
        }
    }
}
