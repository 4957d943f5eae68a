package dev.lagotto.verifier;

/** Tries every input in one state after another. A node is rebuilt only after an input has changed it. */
final class Explorer {
    private final Rig rig;
    private final StateGraph graph;

    Explorer(Rig rig, StateGraph graph) {
        this.rig = rig;
        this.graph = graph;
    }

    /** All pairs of inputs come first. Then the work is split evenly between the nearest states and the most novel. */
    void explore(long budget) {
        long end = rig.work() + budget;
        long endOfPairs = rig.work() + budget * 3 / 4;
        Specimen fresh = rig.fresh();
        rig.read(fresh);
        expand(graph.reached(fresh, new int[0], -1), Long.MAX_VALUE);
        long leadOfNearest = 0;
        for (State nearest = graph.nearest(); nearest != null && rig.work() < end; nearest = graph.nearest()) {
            long start = rig.work();
            State novel = graph.mostNovel();
            if (nearest.path.length == 1 && start < endOfPairs) {
                expand(novel != null && novel.path.length == 1 ? novel : nearest, end);
            } else if (novel == null || leadOfNearest < 0) {
                expand(nearest, end);
                leadOfNearest += rig.work() - start;
            } else {
                expand(novel, end);
                leadOfNearest -= rig.work() - start;
            }
        }
    }

    void expand(State state, long end) {
        if (state.done || !prepare(state)) {
            return;
        }
        graph.skipAheadTo(state);
        IntList inputs = rig.baseline.usable;
        Specimen specimen = null;
        for (int i = 0; i < inputs.size(); i++) {
            if (specimen == null) {
                if (rig.work() >= end) {
                    return;
                }
                specimen = rig.after(state.path);
            }
            int input = inputs.get(i);
            if (!specimen.check(input)) {
                specimen = null;
            } else if (rig.read(specimen) != state.key) {
                graph.reached(specimen, state.path, input);
                specimen = null;
            }
        }
        state.done = true;
    }

    /** Learns what in this state is noise or a counter, and whether the state is still distinct after that. */
    private boolean prepare(State state) {
        Specimen specimen = rig.after(state.path);
        if (!graph.rekey(state, rig.read(specimen))) {
            return false;
        }
        int lessons = rig.lessons;
        rig.learner.learnFromTwin(specimen, state.path);
        if (state.path.length > 0) {
            rig.learner.learnCounters(specimen, new int[] {state.path[state.path.length - 1]});
        }
        return lessons == rig.lessons || graph.rekey(state, rig.read(rig.after(state.path)));
    }
}
