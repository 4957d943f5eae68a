package dev.lagotto.verifier.internal.fault;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.internal.explore.MetCache;
import dev.lagotto.verifier.internal.explore.NodeTrials;
import dev.lagotto.verifier.internal.explore.Race;
import dev.lagotto.verifier.internal.explore.Settling;
import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.node.NodeTree;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.outcome.UserFrames;
import dev.lagotto.verifier.internal.search.Mismatch;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.subject.Step;
import dev.lagotto.verifier.internal.subject.Subject;
import dev.lagotto.verifier.internal.watch.Halt;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes up the faults that take a sequence of steps to show. */
public final class SequenceFaults {
    private final NodeTrials node;

    public SequenceFaults(NodeTrials node) {
        this.node = node;
    }

    /** The fault of a finding. Its check is that of the finding's kind, unless a cache overflows on the way. */
    public Fault of(Finding finding, List<MetCache> caches) {
        Mismatch mismatch = finding.mismatch();
        int[] steps = mismatch.steps();
        Transcript transcript = new Transcript(node, steps);
        String tables = transcript.end().tables(finding.node(), finding.fresh());
        String explanation = Explanations.of(node, mismatch.expected(), mismatch.actual());
        if (mismatch.expected() == null) {
            // A replay needs a call, and a copy can crash without one.
            String regression =
                    Regression.of(node, Step.extend(steps, node.usable().get(0)), "verify");
            return new Fault(
                    finding.kind(),
                    "deepCopy() " + mismatch.actual().describe(),
                    transcript.steps() + explanation + tables + regression);
        }
        String overflowed = finding.isPlain() ? overflowed(steps, caches) : "";
        List<String> verbs = Explanations.verbs(node, mismatch.expected(), mismatch.actual());
        String summary = node.subject.show(mismatch.last()) + " "
                + (mismatch.expected() instanceof Crash && mismatch.actual() instanceof Crash
                        ? ""
                        : verbs.get(0)
                                + (finding.kind() == Check.REENTRY
                                        ? " if the inner call goes to another node"
                                        : " on a fresh node")
                                + ", but ")
                + verbs.get(1) + " " + when(finding, overflowed);
        return new Fault(
                overflowed.isEmpty() ? checkOf(finding) : Check.PAST_THE_LIMIT,
                summary,
                transcript.steps()
                        + onFresh(finding, transcript)
                        + explanation
                        + tables
                        + madeUp(steps)
                        + Regression.of(node, steps, "verify"));
    }

    /** A user who allows crashes on fresh nodes has not allowed a node that crashes only when warm. */
    private Check checkOf(Finding finding) {
        boolean onlyWhenWarm =
                finding.kind() == Check.TOTAL && !(finding.mismatch().expected() instanceof Crash);
        return onlyWhenWarm && !node.settings.checks.contains(Check.TOTAL) ? Check.ORDER : finding.kind();
    }

    private String when(Finding finding, String overflowed) {
        int[] steps = finding.mismatch().steps();
        int calls = Step.callsOf(steps).length - 1;
        StringJoiner earlier = new StringJoiner(" and ", "after ", "");
        if (calls > 0) {
            earlier.add(Numbers.count(calls, "other call"));
        }
        Arrays.stream(steps)
                .filter(Step::isEvent)
                .distinct()
                .forEach(event -> earlier.add('"' + node.subject.eventOf(event).name() + '"'));
        return switch (finding.kind()) {
            case UNCACHED -> "when uncached";
            case COPIES -> "once there is a copy";
            case CONTEXTS -> "after calls in the other context";
            case REENTRY -> "if it goes to the same";
            default -> overflowed.isEmpty() ? earlier.toString() : "once " + overflowed + " has overflowed";
        };
    }

    /** The last call on a fresh node, unless no sequence of one node shows what the expected outcome came from. */
    private String onFresh(Finding finding, Transcript warm) {
        int[] steps = Finding.freshSteps(finding.mismatch().steps());
        if (finding.kind() == Check.REENTRY
                || node.after(finding.mismatch().steps()).context() == 1) {
            return "";
        }
        Transcript fresh = new Transcript(node, steps);
        Outcome expected = Objects.requireNonNull(finding.mismatch().expected());
        boolean showsIt = node.subject.world() == Subject.World.CONSTANT
                || node.trials
                        .equality()
                        .matches(expected, node.after(Step.allButLast(steps)).call(Step.last(steps)));
        return showsIt ? "\n\nOn a fresh node:\n" + fresh.steps() + warm.end().staleValues(fresh.end()) : "";
    }

    private String madeUp(int[] steps) {
        return Arrays.stream(steps).anyMatch(step -> step >= node.inputs.size())
                ? "\n\nLagotto made up further values to fill the cache. If the node never meets others than yours:\n  .withoutFurtherValues()"
                : "";
    }

    /** The name of a cache that the steps overflow, or nothing. */
    private String overflowed(int[] steps, List<MetCache> caches) {
        Sequence<NodeSpecimen> sequence = node.after();
        List<Passed> passed = new ArrayList<>();
        NodeTree before = sequence.specimen().tree();
        for (int i = 0; i < steps.length && !caches.isEmpty(); i++) {
            boolean unsupported = sequence.take(steps[i]) instanceof Crash crash && crash.isUnsupported();
            NodeTree after = sequence.specimen().tree();
            for (MetCache cache : caches) {
                if (unsupported ? cache.entriesIn(before) > 0 : cache.takerBetween(before, after) != null) {
                    passed.add(new Passed(cache, steps[i]));
                }
            }
            before = after;
        }
        for (Passed one : passed) {
            if (one.cache.entriesIn(node.treeAfter(Step.extend(one.cache.start, one.input))) > 0) {
                return one.cache.toString();
            }
        }
        return "";
    }

    /** An input that went past a cache. That is an overflow if the empty cache would have taken it. */
    private record Passed(MetCache cache, int input) {}

    /** One fault for each set of specializations that is active in a loop. */
    public List<Fault> ofLoops(Check check, List<int[]> loops) {
        List<Fault> faults = new ArrayList<>();
        Set<Object> causes = new HashSet<>();
        for (int[] loop : loops) {
            if (causes.add(node.treeAfter(loop).activeByClass())) {
                int[] steps = new int[loop.length * 3];
                Arrays.setAll(steps, i -> loop[i % loop.length]);
                Transcript transcript = new Transcript(node, steps);
                faults.add(new Fault(
                        check,
                        list(loop, 4) + " still changes the node when repeated "
                                + Numbers.count(new Settling(node).rounds(loop), "time"),
                        transcript.steps() + transcript.end() + Regression.of(node, loop, "verifySettles")));
            }
        }
        return faults;
    }

    public Fault ofRace(Race.Accident accident) {
        StringJoiner threads = new StringJoiner("\n");
        for (int thread = 0; thread < accident.inputs().length; thread++) {
            threads.add("thread " + (thread + 1) + ": " + list(accident.inputs()[thread], 6));
        }
        List<String> verbs = Explanations.verbs(node, accident.expected(), accident.actual());
        return new Fault(
                Check.THREADS,
                node.subject.show(accident.input()) + " " + verbs.get(0) + " on a fresh node, but " + verbs.get(1)
                        + (accident.thread() < 0
                                ? " after the threads have run"
                                : " on thread " + (accident.thread() + 1)),
                threads + Explanations.of(node, accident.expected(), accident.actual())
                        + new FinalState(accident.specimen())
                        + "\n\nA race cannot be replayed. As a regression test, keep:\n  .withThreads("
                        + node.settings.threads + ")");
    }

    /** It runs nothing, and needs no context. */
    public Fault ofHalt(Halt halt) {
        String details = "The search ended here." + UserFrames.describe(halt.frames());
        if (halt.activity() instanceof Sequence<?> sequence
                && sequence.length() > 0
                && Step.last(sequence.steps()) >= 0) {
            int[] steps = sequence.steps();
            details += Regression.of(node, steps, "verify")
                    + "\n\nIf that is as intended, put it out of scope:\n  .excludingInput"
                    + Regression.arguments(node, Step.last(steps));
        }
        if (halt.reason().startsWith("did not return")) {
            details += "\n\nIf it only needs longer:\n  .withTimeLimit(Duration.ofMinutes(1))";
        }
        return new Fault(Check.TOTAL, halt.activity().describe() + " " + halt.reason(), details);
    }

    private String list(int[] steps, int most) {
        return Arrays.stream(steps).limit(most).mapToObj(node.subject::show).collect(Collectors.joining(" "))
                + (steps.length > most ? " ..." : "");
    }
}
