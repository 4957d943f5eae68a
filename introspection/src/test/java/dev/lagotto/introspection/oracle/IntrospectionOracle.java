package dev.lagotto.introspection.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.dsl.Introspection;
import com.oracle.truffle.api.dsl.Introspection.SpecializationInfo;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Key;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares a snapshot with Truffle's own {@link Introspection}, after mending what that is known to get wrong. */
public final class IntrospectionOracle {
    private IntrospectionOracle() {}

    /** Checks the node, if it is marked, and the nodes that it caches. */
    public static void check(NodeSnapshot snapshot) {
        if (Introspection.isIntrospectable(snapshot.node())) {
            Node target = snapshot.inlineTarget() == null ? snapshot.node() : snapshot.inlineTarget();
            List<List<SpecializationInfo>> rows =
                    rowsBySpecialization(snapshot, Introspection.getSpecializations(target, snapshot.node()));
            assertThat(rows).as("rows of%n%s", snapshot).hasSameSizeAs(snapshot.specializations());
            for (int i = 0; i < rows.size(); i++) {
                check(snapshot, snapshot.specializations().get(i), rows.get(i));
            }
        }
        snapshot.cachedNodes().forEach(IntrospectionOracle::check);
    }

    /** Unrolling and cached libraries give one specialization several rows. */
    private static List<List<SpecializationInfo>> rowsBySpecialization(
            NodeSnapshot snapshot, List<SpecializationInfo> rows) {
        if (rows.size() == snapshot.specializations().size()) {
            return rows.stream().map(List::of).toList();
        }
        return List.copyOf(rows.stream()
                .collect(Collectors.groupingBy(
                        SpecializationInfo::getMethodName, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    private static void check(NodeSnapshot snapshot, SpecializationState state, List<SpecializationInfo> rows) {
        Supplier<String> where = () -> state.name() + " in\n" + snapshot;
        assertThat(state.name().replaceFirst("\\(.*", ""))
                .as(where)
                .isEqualTo(rows.get(0).getMethodName());
        List<List<Object>> entries = liveEntries(snapshot, state, rows);
        assertThat(state.instances()).as(where).isEqualTo(entries.size());
        assertThat(state.isActive()).as(where).isEqualTo(!entries.isEmpty());
        for (int entry = 0; entry < entries.size() && !state.runsUncachedLibrary(); entry++) {
            List<Object> values = state.cached(entry).values().stream()
                    .filter(value -> !(value instanceof Node))
                    .toList();
            assertThat(entries.get(entry)).as(where).containsAll(values);
        }
    }

    /** Oldest first, with weak values unwrapped, and without the entries whose assumption is invalid. */
    private static List<List<Object>> liveEntries(
            NodeSnapshot snapshot, SpecializationState state, List<SpecializationInfo> rows) {
        List<List<Object>> entries = new ArrayList<>();
        for (SpecializationInfo row : rows) {
            for (int i = row.isActive() ? row.getInstances() - 1 : -1; i >= 0; i--) {
                List<Object> values = row.getCachedData(i).stream()
                        .map(value -> value instanceof Reference<?> weak ? weak.get() : value)
                        .toList();
                boolean isPhantomOfEmptyCache =
                        values.isEmpty() && isGuardedByAssumption(snapshot, state) && state.isInlineCache();
                boolean isInvalid = isGuardedByAssumption(snapshot, state)
                        && values.stream().anyMatch(value -> value instanceof Key key && !key.stable.isValid());
                if (!isPhantomOfEmptyCache && !isInvalid) {
                    entries.add(values);
                }
            }
        }
        return entries;
    }

    private static boolean isGuardedByAssumption(NodeSnapshot snapshot, SpecializationState state) {
        return Stream.of(snapshot.nodeClass().getDeclaredMethods())
                .filter(method -> method.getName().equals(state.name()))
                .map(method -> method.getAnnotation(Specialization.class))
                .anyMatch(annotation -> annotation != null && annotation.assumptions().length > 0);
    }
}
