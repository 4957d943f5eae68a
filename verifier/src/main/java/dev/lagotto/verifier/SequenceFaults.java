package dev.lagotto.verifier;

import dev.lagotto.verifier.Suspects.Suspect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Writes up the faults that take a sequence of steps to show. */
final class SequenceFaults {
    private SequenceFaults() {}

    static Fault of(Rig rig, Finding finding, List<InlineCache> caches) {
        Suspect suspect = finding.suspect();
        int[] steps = suspect.steps();
        Transcript transcript = new Transcript(rig, steps);
        String crash = suspect.outcome() instanceof Crash error ? "\n\n" + error.describe() : "";
        // A replay needs a call, and a copy can crash without one.
        int[] replayed = suspect.last() < 0 ? StateGraph.extend(steps, rig.baseline.usable.get(0)) : steps;
        String ending = crash + transcript.finalState() + "\n\n" + Regression.of(rig, replayed, "verify");
        if (suspect.last() < 0) {
            return new Fault(finding.check(), "deepCopy() " + transcript.lastOutcome, transcript.steps() + ending);
        }
        boolean inSecondContext = rig.after(steps).context() == 1;
        Transcript fresh = new Transcript(rig, new int[] {suspect.last()});
        String expected =
                inSecondContext ? Outcomes.describe(rig.baseline.expected(suspect.last(), 1)) : fresh.lastOutcome;
        String overflowed = finding.isPlain() ? overflowed(rig, suspect, caches) : "";
        String when = switch (finding.check()) {
            case UNCACHED -> "when uncached";
            case COPIES -> "once there is a copy";
            case CONTEXTS -> "after calls in the other context";
            default ->
                overflowed.isEmpty()
                        ? "after " + JavaText.count(steps.length - 1, "other call")
                        : "once " + overflowed + " has overflowed";
        };
        return new Fault(
                overflowed.isEmpty() ? finding.check() : Check.PAST_THE_LIMIT,
                JavaText.show(rig.inputs, suspect.last()) + " " + verb(expected) + " on a fresh node, but "
                        + verb(transcript.lastOutcome) + " " + when,
                transcript.steps() + (inSecondContext ? "" : "\n\nOn a fresh node:\n" + fresh.steps()) + ending);
    }

    static String verb(String outcome) {
        return outcome.startsWith("throws ") ? outcome : "gives " + outcome;
    }

    /** The name of a cache that the steps overflow, or nothing. */
    private static String overflowed(Rig rig, Suspect suspect, List<InlineCache> caches) {
        int[] steps = suspect.steps();
        Specimen specimen = rig.fresh();
        Picture before = specimen.picture();
        for (int i = 0; i < steps.length && !caches.isEmpty(); i++) {
            boolean unsupported = specimen.take(steps[i]) instanceof Crash crash && crash.isUnsupported();
            Picture after = specimen.picture();
            for (InlineCache cache : caches) {
                if ((unsupported ? cache.entriesIn(before) > 0 : cache.overflowsIn(before, after))
                        && cache.entriesIn(rig.after(StateGraph.extend(cache.start, steps[i]))
                                        .picture())
                                > 0) {
                    return cache.name;
                }
            }
            before = after;
        }
        return "";
    }

    /** One fault for each set of specializations that is active in a loop. */
    static List<Fault> ofLoops(Rig rig, List<int[]> loops) {
        List<Fault> faults = new ArrayList<>();
        List<Object> causes = new ArrayList<>();
        for (int[] loop : loops) {
            Object cause = rig.after(loop).picture().activeByClass();
            if (!causes.contains(cause)) {
                causes.add(cause);
                faults.add(ofLoop(rig, loop));
            }
        }
        return faults;
    }

    private static Fault ofLoop(Rig rig, int[] loop) {
        int[] steps = new int[loop.length * 3];
        Arrays.setAll(steps, i -> loop[i % loop.length]);
        Transcript transcript = new Transcript(rig, steps);
        return new Fault(
                Check.SETTLES,
                list(rig, loop, 4) + " still changes the node when repeated "
                        + JavaText.count(Settling.rounds(rig, loop), "time"),
                transcript.steps() + transcript.finalState() + "\n\n" + Regression.of(rig, loop, "verifySettles"));
    }

    static Fault ofRace(Rig rig, Race.Accident accident) {
        String outcome = verb(Outcomes.describe(accident.outcome()));
        StringBuilder details = new StringBuilder();
        for (int thread = 0; thread < accident.inputs().length; thread++) {
            details.append("thread " + (thread + 1) + ": " + list(rig, accident.inputs()[thread], 6) + "\n");
        }
        details.append(accident.outcome() instanceof Crash crash ? "\n" + crash.describe() + "\n" : "");
        return new Fault(
                Check.THREADS,
                JavaText.show(rig.inputs, accident.input()) + " "
                        + verb(new Transcript(rig, new int[] {accident.input()}).lastOutcome) + " on a fresh node, but "
                        + outcome
                        + (accident.thread() < 0
                                ? " after the threads have run"
                                : " on thread " + (accident.thread() + 1)),
                details.toString().stripTrailing()
                        + accident.specimen().picture().finalState()
                        + "\n\nA race cannot be replayed. As a regression test, keep:\n  .withThreads("
                        + rig.settings.threads + ")");
    }

    private static String list(Rig rig, int[] inputs, int most) {
        StringJoiner text = new StringJoiner(" ");
        for (int i = 0; i < Math.min(inputs.length, most); i++) {
            text.add(JavaText.show(rig.inputs, inputs[i]));
        }
        return text + (inputs.length > most ? " ..." : "");
    }
}
