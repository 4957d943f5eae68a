package dev.lagotto.verifier;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The detail behind one reading of a node's state. */
final class StateTrace {
    /** For each field, the sum of its values in all objects that have it. */
    final Map<StateField, Long> sums = new LinkedHashMap<>();

    final List<Word> words = new ArrayList<>();

    /** How many nodes and cache entries there are of each class. */
    final Map<Long, Integer> parts = new HashMap<>();

    /** Objects that may be the node's own, or shared by all nodes. */
    final Set<Object> unknown = Collections.newSetFromMap(new IdentityHashMap<>());

    long shape;

    /** The state bits or the boolean that one field holds. */
    record Word(long field, int bits) {}

    void add(StateField field, long value) {
        sums.put(field, sum(field) + value);
        if (field.kind == StateField.Kind.BITS || field.kind == StateField.Kind.BOOLEAN) {
            words.add(new Word(field.id, (int) value));
        }
    }

    void addPart(long classId) {
        parts.put(classId, parts.getOrDefault(classId, 0) + 1);
    }

    long sum(StateField field) {
        return sums.getOrDefault(field, 0L);
    }

    List<StateField> differencesFrom(StateTrace other) {
        List<StateField> different = new ArrayList<>();
        for (StateField field : sums.keySet()) {
            if (sum(field) != other.sum(field)) {
                different.add(field);
            }
        }
        return different;
    }
}
