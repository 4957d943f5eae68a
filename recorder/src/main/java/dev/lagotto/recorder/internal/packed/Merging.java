package dev.lagotto.recorder.internal.packed;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;

/** The collection steps that all merges share. */
public final class Merging {
    private Merging() {}

    public static <K, V> Map<K, V> frozen(Map<K, V> map) {
        if (map instanceof PackedMap || map instanceof Executions) {
            return map;
        }
        return map.size() <= 1 ? Map.copyOf(map) : Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }

    public static <T> Set<T> frozen(Set<T> set) {
        return set.size() <= 1 ? Set.copyOf(set) : Collections.unmodifiableSet(new LinkedHashSet<>(set));
    }

    public static <K, V> Map<K, V> merged(Map<K, V> first, Map<K, V> second, BinaryOperator<V> sum) {
        Map<K, V> result = new LinkedHashMap<>(first);
        second.forEach((key, value) -> result.merge(key, value, sum));
        return result;
    }

    public static <K> Map<K, Long> summed(Map<K, Long> first, Map<K, Long> second) {
        return merged(first, second, Math::addExact);
    }

    public static <T> Set<T> union(Set<T> first, Set<T> second) {
        Set<T> result = new LinkedHashSet<>(first);
        result.addAll(second);
        return result;
    }
}
