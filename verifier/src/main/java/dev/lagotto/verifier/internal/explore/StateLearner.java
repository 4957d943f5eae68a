package dev.lagotto.verifier.internal.explore;

import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.internal.host.Mount;
import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.search.Sequence;
import dev.lagotto.verifier.internal.state.StateField;
import dev.lagotto.verifier.internal.state.StateTrace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Finds out by experiment what, among a node's fields, is not state. Without this, states would never repeat. */
public final class StateLearner {
    private static final int COUNTER_ROUNDS = 32;

    private final NodeTrials node;
    private final Set<String> discounted = new TreeSet<>();
    private boolean sawCounter;
    private boolean discountedState;
    private int lessons;

    StateLearner(NodeTrials node) {
        this.node = node;
    }

    /** Compares a node with a twin of the same history: what both hold is shared, and what differs is noise. */
    void learnFromTwin(Sequence<NodeSpecimen> sequence, int[] path) {
        StateTrace one = sequence.specimen().trace();
        StateTrace twin = node.after(path).specimen().trace();
        boolean sharesMore = false;
        boolean followsMore = false;
        for (Object object : one.unknown()) {
            if (twin.unknown().contains(object)) {
                node.subject.reader().share(object);
                sharesMore = true;
            } else if (object instanceof RootNode own && !Mount.isItsRoot(own)) {
                followsMore |= node.subject.reader().follow(own);
            }
        }
        if (followsMore) {
            lessons++;
            learnFromTwin(sequence, path);
        } else if (!sharesMore && one.shape() == twin.shape()) {
            for (StateField field : one.differencesFrom(twin)) {
                discount(field, StateField.Weight.IGNORED);
            }
        }
    }

    /** Repeats inputs: a field that rises at every repetition, or falls, while the shape stays, is a counter. */
    void learnCounters(Sequence<NodeSpecimen> sequence, int[] inputs) {
        StateTrace before = sequence.specimen().trace();
        Map<StateField, Integer> directions = new HashMap<>();
        for (int round = 0; round < COUNTER_ROUNDS; round++) {
            sequence.passAll(inputs);
            StateTrace after = sequence.specimen().trace();
            Map<StateField, Integer> steady = new HashMap<>();
            for (StateField field : after.differencesFrom(before)) {
                Integer direction = Long.compare(after.sum(field), before.sum(field));
                if (field.weight() == StateField.Weight.EXACT
                        && (round == 0 || direction.equals(directions.get(field)))) {
                    steady.put(field, direction);
                }
            }
            if (steady.isEmpty() || after.shape() != before.shape()) {
                return;
            }
            directions = steady;
            before = after;
        }
        for (StateField counter : directions.keySet()) {
            discount(counter, StateField.Weight.COUNTER);
            sawCounter = true;
        }
    }

    private void discount(StateField field, StateField.Weight weight) {
        if (field.discount(weight)) {
            discounted.add(field.toString());
            discountedState |= weight == StateField.Weight.COUNTER || !field.isFinal();
            lessons++;
        }
    }

    /** Rises whenever keys of states are worked out in a new way. */
    int lessons() {
        return lessons;
    }

    boolean sawCounter() {
        return sawCounter;
    }

    /** Whether states that were taken for one may differ in a field that calls write. */
    boolean discountedState() {
        return discountedState;
    }

    List<String> discountedFields() {
        return List.copyOf(discounted);
    }
}
