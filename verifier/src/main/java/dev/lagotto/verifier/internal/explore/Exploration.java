package dev.lagotto.verifier.internal.explore;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.catalog.NodeDriver;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.internal.fault.Extent;
import dev.lagotto.verifier.internal.search.ShortRuns;
import dev.lagotto.verifier.internal.subject.Subject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The search through the states of one node, and how far it got. It leaves its suspects with the trials. */
public final class Exploration {
    private static final long LEAST_BUDGET = 300_000;
    private static final long MOST_BUDGET = 20_000_000;
    private static final long BUDGET_PER_INPUT = 300;
    private static final int STATES_BEFORE_LANDMARKS = 8;

    private final NodeTrials node;
    private final StateGraph graph;
    private final long budget;
    private final List<State> states = new ArrayList<>();

    /** The length up to which sequences were tried one by one, with no trust in what state shows. */
    private int blindLength = 1;

    public Exploration(NodeTrials node, Reach reach) {
        this.node = node;
        this.graph = new StateGraph(node, reach);
        this.budget = node.settings.budget > 0
                ? node.settings.budget
                : Math.min(MOST_BUDGET, Math.max(LEAST_BUDGET, BUDGET_PER_INPUT * node.inputs.size()));
    }

    public void run() {
        Explorer explorer = new Explorer(node, graph);
        explorer.explore(budget * 3 / 4);
        if (graph.nearest() != null) {
            new Walks(node, graph).walk(budget / 8);
        }
        if (node.learner.sawCounter()) {
            new Walks(node, graph).soak(budget / 8);
        }
        if (!graph.unseen.isEmpty() || node.learner.discountedState() || hasWorld()) {
            blindLength = ShortRuns.run(node.trials, node.alphabet(), (long) (budget / (8 * workPerCall())));
        }
        states.addAll(graph.shapes);
        states.sort(null);
        new Variations(node).aroundEvents(states, budget / 4);
    }

    /** Drives each cache past its limit, and tries all inputs on both sides of it. */
    public void overflow() {
        OverflowDrive drive = new OverflowDrive(node, graph);
        drive.driveAll();
        Explorer explorer = new Explorer(node, graph);
        for (State landmark : drive.landmarks) {
            explorer.expand(landmark, node.work() + budget / 8 / drive.landmarks.size());
        }
        states.addAll(Math.min(states.size(), STATES_BEFORE_LANDMARKS), drive.landmarks);
    }

    public boolean neverRan() {
        return graph.reach.neverRan(graph.size());
    }

    public long budget() {
        return budget;
    }

    public Reach reach() {
        return graph.reach;
    }

    /** The states most worth a further look, best first. */
    public List<State> states() {
        return states;
    }

    public Extent extent() {
        List<String> unseen = unseen();
        int complete = graph.all.isEmpty() ? 1 : unseen.isEmpty() ? graph.completeLength() : blindLength;
        String sentence = (complete == Extent.EXHAUSTIVE
                        ? "The search was exhaustive: "
                        : "The search was not exhaustive. It covered every sequence of up to "
                                + Numbers.count(complete, "call") + ", and a sample of longer ones: ")
                + Numbers.count(node.inputs.size(), "input") + ", " + Numbers.count(graph.size(), "state") + ", seed "
                + node.settings.seed + ".";
        NodeDriver driver = node.settings.source.driver();
        Map<String, List<String>> notes = new LinkedHashMap<>();
        notes.put("Driven by", driver == null || node.settings.call != null ? List.of() : List.of(driver.describe()));
        notes.put(Extent.UNREACHED, graph.reach.unreached());
        notes.put(Extent.NOT_OVERFLOWED, graph.reach.notOverflowed());
        notes.put("Of those, overflowed with further values", graph.reach.overflowedByFurtherValues());
        notes.put(Extent.BY_CLASS, node.trials.equality().comparedByClass());
        notes.put("Taken for counters or serial numbers, not state", node.learner.discountedFields());
        notes.put("Not seen", unseen);
        return new Extent(sentence, node.trials.calls(), graph.size(), complete, node.settings.seed, notes);
    }

    private List<String> unseen() {
        List<String> unseen = new ArrayList<>();
        for (String where : graph.unseen) {
            unseen.add("state " + where);
        }
        if (node.inputs.constants().stream().anyMatch(value -> value instanceof CallTarget || value instanceof Node)) {
            unseen.add("state behind a call target or node among the values");
        }
        if (node.learner.discountedState()) {
            unseen.add("the exact values of those fields");
        }
        if (hasWorld()) {
            unseen.add("the state of the world around the node");
        }
        if (node.subject.capture().wasCutShort()) {
            unseen.add("parts of a very large value");
        }
        return unseen;
    }

    private boolean hasWorld() {
        return node.subject.world() != Subject.World.CONSTANT;
    }

    private double workPerCall() {
        return Math.max(1, (double) node.work() / node.trials.calls());
    }
}
