package dev.lagotto.verifier.internal.guest.search;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.internal.guest.cause.Confirmation;
import dev.lagotto.verifier.internal.guest.cause.Finding;
import dev.lagotto.verifier.internal.guest.context.Abandoned;
import dev.lagotto.verifier.internal.guest.context.Callee;
import dev.lagotto.verifier.internal.guest.context.GuestFunction;
import dev.lagotto.verifier.internal.guest.context.Inputs;
import dev.lagotto.verifier.internal.guest.context.Language;
import dev.lagotto.verifier.internal.guest.context.Sandbox;
import dev.lagotto.verifier.internal.guest.context.Term;
import dev.lagotto.verifier.internal.guest.search.FunctionResult.Remark;
import dev.lagotto.verifier.internal.guest.state.EngineState;
import dev.lagotto.verifier.internal.watch.Halt;
import dev.lagotto.verifier.internal.watch.Lane;
import dev.lagotto.verifier.internal.watch.Watchdog;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Searches one function in an engine of its own, so that its result depends on no other function and no other thread.
 * When a call must be cancelled, the search starts again without that input.
 */
public final class FunctionSearch {
    private static final int MOST_HALTS = 20;
    private static final int MOST_ATTEMPTS = 200;

    /** An input takes up to four calls before the search proper. */
    private static final int CALLS_FOR_EACH_INPUT = 10;

    private final Language language;
    private final Limits limits;
    private final Inputs inputs;
    private final Exclusions exclusions;
    private final Findings findings;

    public FunctionSearch(
            Language language, GuestFunction function, List<Term> values, Limits limits, Consumer<Finding> listener) {
        this.language = language;
        this.limits = limits;
        int mostInputs = (int) Math.max(1, Math.min(limits.calls() / CALLS_FOR_EACH_INPUT, 1_000_000));
        this.inputs = new Inputs(function, values, mostInputs, limits.seed());
        this.exclusions = new Exclusions(inputs);
        this.findings = new Findings(inputs, language.prelude(), listener);
    }

    public FunctionResult run() {
        long start = System.nanoTime();
        int halts = 0;
        for (int attempt = 0; attempt < MOST_ATTEMPTS && halts < MOST_HALTS; attempt++) {
            Duration left = limits.time().minusNanos(System.nanoTime() - start);
            if (attempt > 0 && left.isNegative()) {
                break;
            }
            Watchdog watchdog = Watchdog.metered(limits.timeForACall());
            Lane lane = watchdog.lane();
            try {
                return watchdog.run(() -> attempt(lane, left));
            } catch (Abandoned abandoned) {
                exclusions.add(abandoned.input, abandoned.reason);
            } catch (Halt halt) {
                halts++;
                if (!(halt.activity() instanceof Sandbox.Work work) || work.input() == Sandbox.START_UP) {
                    throw misuse(halt);
                }
                exclusions.add(work.input(), halt.reason());
            }
        }
        return result(
                new EnumMap<>(Remark.class),
                "its share of the search went on calls that had to be cancelled",
                false,
                0,
                0);
    }

    /** For a halt in what runs before any call. */
    public static MisuseException misuse(Halt halt) {
        return new MisuseException(
                "Nothing can be verified, since " + halt.activity().describe() + " " + halt.reason() + ".", halt);
    }

    private FunctionResult attempt(Lane lane, Duration time) {
        try (Sandbox sandbox = new Sandbox(language, lane)) {
            Callee callee = new Callee(sandbox, inputs);
            EngineState engine = new EngineState(sandbox.context());
            Allowance allowance = new Allowance(limits.calls(), time);
            Bench bench = new Bench(callee, engine, allowance);
            Expectations expectations = new Expectations(inputs);
            Kinds kinds = new Kinds(inputs.size());
            Confirmation confirmation = new Confirmation(language, inputs, lane, engine.isSmall());
            Triage triage = new Triage(bench, expectations, kinds, confirmation, findings, allowance);
            Explorer explorer = new Explorer(bench, expectations, kinds, triage, allowance);

            List<Integer> shuffled = inputs.shuffled(new Random(limits.seed()));
            shuffled.removeIf(exclusions::contains);
            List<Integer> fit = new Survey(bench, exclusions, allowance).run(Arities.taken(shuffled, inputs, bench));
            allowance.fitTo(fit.size());
            List<Integer> sound = explorer.runFresh(fit, exclusions);
            if (!sound.isEmpty()) {
                Random random = new Random(limits.seed());
                if (engine.isSmall()) {
                    EngineCheck.run(sound, expectations, confirmation, triage, allowance);
                }
                explorer.explore(sound, random);
                new RandomRuns(bench, kinds, triage, allowance, random).run(explorer.starts(), explorer.states());
            }
            return result(
                    remarks(expectations, allowance),
                    whyNotChecked(sound, expectations, triage),
                    bench.hasUncachedTier(),
                    explorer.states(),
                    allowance.callsMade());
        }
    }

    private Map<Remark, List<String>> remarks(Expectations expectations, Allowance allowance) {
        Map<Remark, List<String>> remarks = new EnumMap<>(Remark.class);
        if (expectations.unsteady() != null) {
            remarks.put(Remark.UNSTEADY, List.of(expectations.unsteady()));
        }
        if (allowance.ranOutOfTime()) {
            remarks.put(Remark.OUT_OF_TIME, List.of(findings.function()));
        }
        return remarks;
    }

    private @Nullable String whyNotChecked(List<Integer> sound, Expectations expectations, Triage triage) {
        if (sound.isEmpty()) {
            return "every input crashes or had to be cancelled";
        } else if (!triage.hasSeenAnOrder()) {
            return "the budget ran out before any order was tried";
        } else if (findings.outsideState() != null) {
            return "state outside the nodes decides its answers";
        }
        return expectations.comparesAnything() ? null : "its fresh runs agree in nothing";
    }

    private FunctionResult result(
            Map<Remark, List<String>> remarks,
            @Nullable String whyNotChecked,
            boolean hasTiers,
            int states,
            long calls) {
        String function = findings.function();
        remarks.put(Remark.LEFT_OUT, exclusions.descriptions());
        if (findings.outsideState() != null) {
            remarks.put(Remark.OUTSIDE_STATE, List.of(findings.outsideState()));
        }
        if (inputs.isSample()) {
            remarks.put(Remark.SAMPLED, List.of(function));
        }
        return new FunctionResult(
                function,
                findings.all(),
                remarks,
                whyNotChecked,
                hasTiers,
                inputs.size() - exclusions.count(),
                states,
                calls);
    }
}
