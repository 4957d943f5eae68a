package dev.lagotto.verifier.internal.check;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.reflect.TruffleVersion;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.internal.explore.Exploration;
import dev.lagotto.verifier.internal.explore.FirstEvents;
import dev.lagotto.verifier.internal.explore.FreshPass;
import dev.lagotto.verifier.internal.explore.NodeTrials;
import dev.lagotto.verifier.internal.explore.Reach;
import dev.lagotto.verifier.internal.explore.Settling;
import dev.lagotto.verifier.internal.fault.CrashingInputs;
import dev.lagotto.verifier.internal.fault.Extent;
import dev.lagotto.verifier.internal.fault.SequenceFaults;
import dev.lagotto.verifier.internal.fault.Triage;
import dev.lagotto.verifier.internal.input.Inputs;
import dev.lagotto.verifier.internal.node.Contexts;
import dev.lagotto.verifier.internal.node.Settings;
import dev.lagotto.verifier.internal.watch.Halt;
import dev.lagotto.verifier.internal.watch.Watchdog;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One run of the node verifier, or of a replay: the checks in their order, under the watchdog. */
public final class NodeRun {
    /** What a run came to. */
    public record Result(String subject, Map<Check, Verdict> verdicts, Extent extent) {}

    private final Settings settings;
    private final Watchdog watchdog;

    /** Set by the thread that runs the node, and read by the caller if that has to be given up. */
    private volatile @Nullable NodeTrials started;

    private volatile String subject = "the node";

    private NodeRun(Settings settings) {
        TruffleVersion.requireSupported();
        this.settings = settings;
        this.watchdog = new Watchdog(settings.timeLimit);
    }

    public static Result search(Settings settings) {
        NodeRun run = new NodeRun(settings);
        return run.watch(settings::inputs, run::search);
    }

    /** Takes one sequence, once or until it settles. The verdicts are those of the checks that it fails. */
    public static Result replay(Settings settings, Inputs inputs, int[] steps, boolean repeated) {
        NodeRun run = new NodeRun(settings);
        return run.watch(() -> inputs, node -> run.replay(node, steps, repeated));
    }

    private Result watch(Supplier<Inputs> inputs, Function<NodeTrials, Result> work) {
        try {
            return Contexts.run(settings, watchdog, contexts -> {
                NodeTrials node = new NodeTrials(settings, inputs.get(), contexts, watchdog);
                started = node;
                subject = node.trials.watched(() -> "the making of a fresh node", node.subject::name);

                return work.apply(node);
            });
        } catch (Halt halt) {
            NodeTrials node = Objects.requireNonNull(started);
            Map<Check, Verdict> verdicts = allNotApplied("the search ended at a call that did not return");
            verdicts.put(Check.TOTAL, Verdict.of(List.of(new SequenceFaults(node).ofHalt(halt))));
            String sentence = "The search was cut short after " + Numbers.count(node.trials.calls(), "call") + ".";
            return new Result(
                    subject, verdicts, new Extent(sentence, node.trials.calls(), 0, 0, settings.seed, Map.of()));
        }
    }

    private Result search(NodeTrials node) {
        Reach reach = new Reach();
        List<FreshPass.Cause> causes = FreshPass.run(node, reach);
        List<Fault> crashes = CrashingInputs.of(node, causes);
        Exploration exploration = new Exploration(node, reach);
        if (node.usable().size() == 0) {
            if (!settings.checks.contains(Check.TOTAL)) {
                throw new MisuseException(
                        "Every input ends in an internal error, so nothing is left to check.\n" + crashes.get(0));
            }
            Map<Check, Verdict> verdicts = allNotApplied("every input ends in an internal error");
            verdicts.put(Check.TOTAL, Verdict.of(crashes));
            return new Result(subject, verdicts, exploration.extent());
        }
        int staleAtFirst = settings.events.isEmpty() ? -1 : FirstEvents.happen(node);
        Triage triage = new Triage(node);
        exploration.run();
        if (exploration.neverRan() && crashes.isEmpty()) {
            throw new MisuseException("No input activated any specialization of " + subject
                    + ". The executing lambda must execute the node that it is given.");
        }
        triage.takeSuspects();
        if (staleAtFirst >= 0 && triage.findings().isEmpty()) {
            throw new MisuseException(
                    "After the events first happened, a warm node answered " + node.subject.show(staleAtFirst)
                            + " unlike a fresh one, and that cannot be repeated. Take the events back in resettingWith(...).");
        }
        if (!Collections.disjoint(
                settings.checks, EnumSet.of(Check.PAST_THE_LIMIT, Check.EVERY_OVERFLOW, Check.POLYMORPHISM))) {
            exploration.overflow();
            triage.takeSuspects();
        }
        return new Result(
                subject, apply(new Evidence(node, exploration, causes, crashes, triage), triage), exploration.extent());
    }

    private Map<Check, Verdict> apply(Evidence evidence, Triage triage) {
        Set<Check> checks = EnumSet.copyOf(settings.checks);
        if (evidence.node.subject.events(true).length > 0 && !settings.skipped.contains(Check.COLLECTION)) {
            checks.add(Check.COLLECTION);
        }
        Map<Check, Verdict> verdicts = new EnumMap<>(Check.class);
        Map<Check, NodeCheck> applied = new EnumMap<>(Check.class);
        for (Check check : checks) {
            String whyNot = evidence.node.subject.whyNot(check);
            if (whyNot != null) {
                verdicts.put(check, new Verdict.NotApplied(whyNot));
            } else {
                NodeCheck own = of(check);
                own.probe(evidence);
                triage.takeSuspects();
                applied.put(check, own);
            }
        }
        for (Map.Entry<Check, NodeCheck> check : applied.entrySet()) {
            verdicts.put(check.getKey(), check.getValue().judge(evidence));
        }
        return verdicts;
    }

    private static NodeCheck of(Check check) {
        return switch (check) {
            case TOTAL -> new TotalCheck();
            case ORDER -> new OrderCheck();
            case PAST_THE_LIMIT -> new LimitCheck();
            case UNCACHED -> new UncachedCheck();
            case SETTLES -> new SettlesCheck();
            case COPIES -> new CopiesCheck();
            case THREADS -> new ThreadsCheck();
            case CONTEXTS -> new ContextsCheck();
            case REFERENCE -> new ReferenceCheck();
            case EVERY_SPECIALIZATION -> new EverySpecializationCheck();
            case EVERY_OVERFLOW -> new EveryOverflowCheck();
            case REENTRY -> new ReentryCheck();
            case RELEASE -> new ReleaseCheck();
            case POLYMORPHISM -> new PolymorphismCheck();
            case COLLECTION -> new CollectionCheck();
        };
    }

    private Map<Check, Verdict> allNotApplied(String reason) {
        Map<Check, Verdict> verdicts = new EnumMap<>(Check.class);
        settings.checks.forEach(check -> verdicts.put(check, new Verdict.NotApplied(reason)));
        return verdicts;
    }

    private Result replay(NodeTrials node, int[] steps, boolean repeated) {
        List<Fault> faults = CrashingInputs.of(node, FreshPass.run(node, new Reach()));
        if (faults.isEmpty()) {
            if (Arrays.stream(steps).anyMatch(node.subject::isCollection)) {
                node.forget();
            }
            node.after().checkAll(steps);
            SequenceFaults writer = new SequenceFaults(node);
            int[] loop = repeated ? new Settling(node).loop(steps) : null;
            faults.addAll(writer.ofLoops(Check.SETTLES, loop == null ? List.of() : List.of(loop)));
            Triage triage = new Triage(node);
            triage.takeSuspects();
            triage.findings().forEach(finding -> faults.add(writer.of(finding, List.of())));
            faults.addAll(settings.reference == null ? List.of() : ReferenceCheck.faults(node));
        }
        Map<Check, Verdict> verdicts = new EnumMap<>(Check.class);
        faults.stream()
                .collect(Collectors.groupingBy(Fault::check))
                .forEach((check, own) -> verdicts.put(check, Verdict.of(own)));
        return new Result(subject, verdicts, new Extent("", node.trials.calls(), 0, 0, settings.seed, Map.of()));
    }
}
