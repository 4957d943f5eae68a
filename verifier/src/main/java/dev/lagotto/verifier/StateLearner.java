package dev.lagotto.verifier;

import dev.lagotto.verifier.StateField.Kind;
import dev.lagotto.verifier.StateField.Reading;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Finds out by experiment what, among a node's fields, is not state. Without this, states would never repeat. */
final class StateLearner {
    private static final int COUNTER_ROUNDS = 32;

    boolean sawCounter;

    private final Rig rig;
    private final Set<String> discounted = new TreeSet<>();

    StateLearner(Rig rig) {
        this.rig = rig;
    }

    /** Compares a node with a twin of the same history: what both hold is shared, and what differs is noise. */
    void learnFromTwin(Specimen specimen, int[] path) {
        StateTrace one = rig.reader.trace(specimen.node());
        StateTrace twin = rig.reader.trace(rig.after(path).node());
        boolean sharesMore = false;
        for (Object object : one.unknown) {
            if (twin.unknown.contains(object)) {
                rig.reader.known.share(object);
                sharesMore = true;
            }
        }
        if (!sharesMore && one.shape == twin.shape) {
            for (StateField field : one.differencesFrom(twin)) {
                discount(field, Reading.IGNORED);
            }
        }
    }

    /** Repeats inputs: a field that rises at every repetition, or falls, while the shape stays, is a counter. */
    void learnCounters(Specimen specimen, int[] inputs) {
        StateTrace before = rig.reader.trace(specimen.node());
        Map<StateField, Integer> directions = new HashMap<>();
        for (int round = 0; round < COUNTER_ROUNDS; round++) {
            specimen.takeAll(inputs);
            StateTrace after = rig.reader.trace(specimen.node());
            Map<StateField, Integer> steady = new HashMap<>();
            for (StateField field : after.differencesFrom(before)) {
                Integer direction = Long.compare(after.sum(field), before.sum(field));
                if (field.reading == Reading.EXACT && (round == 0 || direction.equals(directions.get(field)))) {
                    steady.put(field, direction);
                }
            }
            if (steady.isEmpty() || after.shape != before.shape) {
                return;
            }
            directions = steady;
            before = after;
        }
        for (StateField counter : directions.keySet()) {
            discount(counter, Reading.COUNTER);
            sawCounter = true;
        }
    }

    private void discount(StateField field, Reading reading) {
        if (field.kind != Kind.BITS && field.kind != Kind.CHILD && field.reading != reading) {
            field.reading = reading;
            discounted.add(field.toString());
            rig.lessons++;
        }
    }

    List<String> discountedFields() {
        return List.copyOf(discounted);
    }
}
