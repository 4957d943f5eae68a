package dev.lagotto.verifier;

import dev.lagotto.introspection.MisuseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One run of the verifier: the checks in order, and how the budget is split among them. */
final class Search {
    private static final long LEAST_BUDGET = 300_000;
    private static final long MOST_BUDGET = 20_000_000;
    private static final long BUDGET_PER_INPUT = 300;

    private final Rig rig;
    private final Set<Check> checks;
    private final StateGraph graph;
    private final long budget;
    private final List<Fault> faults = new ArrayList<>();
    private final Map<Check, String> notApplied = new EnumMap<>(Check.class);

    Search(Settings settings) {
        rig = new Rig(settings, Inputs.combining(settings));
        checks = settings.checks;
        graph = new StateGraph(rig);
        budget = settings.budget > 0
                ? settings.budget
                : Math.min(MOST_BUDGET, Math.max(LEAST_BUDGET, BUDGET_PER_INPUT * rig.inputs.size()));
    }

    Verification run() {
        rig.baseline.measure(rig);
        faults.addAll(CrashingInputs.of(rig));
        if (rig.baseline.usable.size() == 0) {
            if (!checks.contains(Check.TOTAL)) {
                throw new MisuseException(
                        "Every input ends in an internal error, so nothing is left to check.\n" + faults.get(0));
            }
            checks.forEach(check -> notApplied.put(check, "every input ends in an internal error"));
            notApplied.remove(Check.TOTAL);
        } else {
            List<State> states = exploreStates();
            if (graph.coverage.neverRan() && graph.size() == 1 && rig.baseline.crashes.isEmpty()) {
                throw new MisuseException("No input activated any specialization of " + rig.nodeName()
                        + ". The executing lambda must execute the node that it is given.");
            }
            checkSettling(states);
            checkVariations(states);
            boolean failsAlone = false;
            for (Finding finding : Triage.of(rig)) {
                failsAlone |= finding.isPlain();
                faults.add(SequenceFaults.of(rig, finding, graph.coverage.caches));
            }
            checkOnRequest(failsAlone);
        }
        faults.removeIf(fault -> !checks.contains(fault.check()));
        faults.sort(Comparator.comparing(Fault::check));
        return new Verification(rig, graph, faults, notApplied);
    }

    /** Returns the states most worth a further look, best first. */
    private List<State> exploreStates() {
        Explorer explorer = new Explorer(rig, graph);
        explorer.explore(budget * 3 / 4);
        if (graph.nearest() != null) {
            new Walks(rig, graph).walk(budget / 8);
        }
        if (rig.learner.sawCounter) {
            new Walks(rig, graph).soak(budget / 8);
        }
        List<State> states = new ArrayList<>(graph.shapes);
        states.sort(null);
        if (checks.contains(Check.PAST_THE_LIMIT) || checks.contains(Check.EVERY_OVERFLOW)) {
            rig.suspects.startPhase();
            OverflowDrive drive = new OverflowDrive(rig, graph);
            drive.driveAll();
            for (State landmark : drive.landmarks) {
                explorer.expand(landmark, rig.work() + budget / 8 / drive.landmarks.size());
            }
            states.addAll(Math.min(states.size(), 8), drive.landmarks);
        }
        return states;
    }

    private void checkSettling(List<State> states) {
        if (checks.contains(Check.SETTLES)) {
            faults.addAll(SequenceFaults.ofLoops(rig, new Settling(rig).search(states, budget / 16)));
        }
    }

    private void checkVariations(List<State> states) {
        Variations variations = new Variations(rig);
        if (checks.contains(Check.UNCACHED)) {
            rig.suspects.startPhase();
            if (rig.findUncached() == null) {
                notApplied.put(Check.UNCACHED, "the node has no uncached version");
            } else if (!variations.checkUncached()) {
                notApplied.put(Check.UNCACHED, "the uncached version lacks the execute method that the lambda calls");
            }
        }
        if (checks.contains(Check.COPIES)) {
            rig.suspects.startPhase();
            variations.checkBothSides(states, Step.COPY, Step.SWITCH_NODE, budget / 16);
        }
        if (checks.contains(Check.CONTEXTS)) {
            rig.suspects.startPhase();
            variations.checkBothSides(states, Step.SWITCH_CONTEXT, Step.SWITCH_CONTEXT, budget / 4);
        }
    }

    private void checkOnRequest(boolean failsAlone) {
        if (rig.settings.reference != null) {
            faults.addAll(Disagreements.of(rig, rig.settings.reference));
        }
        if (checks.contains(Check.THREADS)) {
            checkThreads(failsAlone);
        }
        if (checks.contains(Check.EVERY_SPECIALIZATION) && graph.coverage.knowsNoSpecialization()) {
            throw new MisuseException(
                    "The node has no specializations. Remove requiringEverySpecialization(), or verify a DSL node.");
        }
        for (String name : graph.coverage.unreached()) {
            faults.add(new Fault(Check.EVERY_SPECIALIZATION, name + " was never reached", "Add values that it takes."));
        }
        for (String name : graph.coverage.notOverflowed()) {
            faults.add(new Fault(
                    Check.EVERY_OVERFLOW, name + " never overflowed", "Add more distinct values than its limit."));
        }
    }

    private void checkThreads(boolean failsAlone) {
        if (failsAlone) {
            notApplied.put(Check.THREADS, "the node fails on one thread already");
            return;
        }
        Race race = new Race(rig);
        Race.Accident accident = race.run(budget);
        if (accident != null) {
            rig.baseline.confirm(rig, accident.input());
            faults.add(SequenceFaults.ofRace(rig, accident));
        } else if (!race.overlapped()) {
            notApplied.put(Check.THREADS, "no two threads ever ran at the same time on this machine");
        }
    }
}
