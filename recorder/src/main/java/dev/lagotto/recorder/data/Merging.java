package dev.lagotto.recorder.data;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;

/** The collection steps that all merges share. */
final class Merging {
    private Merging() {}

    static <K, V> Map<K, V> frozen(Map<K, V> map) {
        return map.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }

    static <K, V> Map<K, V> merged(Map<K, V> first, Map<K, V> second, BinaryOperator<V> sum) {
        Map<K, V> result = new LinkedHashMap<>(first);
        second.forEach((key, value) -> result.merge(key, value, sum));
        return result;
    }

    static <T> Set<T> union(Set<T> first, Set<T> second) {
        Set<T> result = new HashSet<>(first);
        result.addAll(second);
        return result;
    }
}
