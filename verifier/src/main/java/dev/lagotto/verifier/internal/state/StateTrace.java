package dev.lagotto.verifier.internal.state;

import com.oracle.truffle.api.nodes.RootNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The detail behind one reading of a node's state. */
public final class StateTrace {
    /** For each field, the sum of its values in all objects that have it. */
    private final Map<StateField, Long> sums = new LinkedHashMap<>();

    private final Map<StateField, Object> lastOwners = new HashMap<>();
    private final List<Word> words = new ArrayList<>();
    private final Map<Long, Integer> parts = new HashMap<>();

    final Set<Object> unknown = Collections.newSetFromMap(new IdentityHashMap<>());
    final Set<String> unseen = new TreeSet<>();
    final List<RootNode> roots = new ArrayList<>();
    long shape;

    /** The state bits or the boolean that one field holds. */
    public record Word(long field, int bits) {}

    void add(StateField field, Object owner, long value) {
        sums.put(field, sum(field) + value);
        lastOwners.put(field, owner);
        if (field.kind == StateField.Kind.BITS || field.kind == StateField.Kind.BOOLEAN) {
            words.add(new Word(field.id, (int) value));
        }
    }

    void addPart(long classId) {
        parts.put(classId, parts.getOrDefault(classId, 0) + 1);
    }

    public long shape() {
        return shape;
    }

    public List<Word> words() {
        return words;
    }

    /** How many nodes and cache entries there are of each class. */
    public Map<Long, Integer> parts() {
        return parts;
    }

    /** Objects that may be the node's own, or shared by all nodes. */
    public Set<Object> unknown() {
        return unknown;
    }

    /** Words for what could not be read. */
    public Set<String> unseen() {
        return unseen;
    }

    /** The roots behind the node's own call targets. */
    public List<RootNode> roots() {
        return roots;
    }

    public long sum(StateField field) {
        return sums.getOrDefault(field, 0L);
    }

    public Set<StateField> fields() {
        return sums.keySet();
    }

    public boolean has(StateField field) {
        return sums.containsKey(field);
    }

    /** What the field holds now, in the last object that had it. */
    public @Nullable Object valueOf(StateField field) {
        return field.value(Objects.requireNonNull(lastOwners.get(field)));
    }

    public List<StateField> differencesFrom(StateTrace other) {
        List<StateField> different = new ArrayList<>();
        for (StateField field : sums.keySet()) {
            if (sum(field) != other.sum(field)) {
                different.add(field);
            }
        }
        return different;
    }
}
