package dev.lagotto.introspection;

import dev.lagotto.introspection.internal.access.CacheEntry;
import dev.lagotto.introspection.internal.access.Specialization;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares two snapshots of one node, and pairs the nodes that it caches in both. */
final class Difference {
    final NodeSnapshot before;
    final NodeSnapshot after;
    final List<String> activated = new ArrayList<>();
    final List<String> replaced = new ArrayList<>();
    final List<String> rewritten = new ArrayList<>();
    final List<String> deactivated = new ArrayList<>();
    final Map<String, Integer> added = new LinkedHashMap<>();
    final Map<String, Integer> removed = new LinkedHashMap<>();

    /** Changes of implicit casts, profiles and dispatched libraries, in words. */
    final List<String> others = new ArrayList<>();

    private final List<NodeSnapshot> cachedBefore = new ArrayList<>();
    private final List<NodeSnapshot> cachedAfter = new ArrayList<>();

    Difference(NodeSnapshot before, NodeSnapshot after) {
        this.before = before;
        this.after = after;
        boolean sameBits = Arrays.equals(before.stateBits(), after.stateBits());
        if (!sameBits || before.state.firstEntry() != null || after.state.firstEntry() != null) {
            for (Specialization specialization : after.state.accessor.specializations.listed()) {
                compare(
                        new SpecializationState(before, specialization),
                        new SpecializationState(after, specialization),
                        sameBits);
            }
            compareEntries();
        }
    }

    boolean isEmpty() {
        return activated.isEmpty()
                && replaced.isEmpty()
                && rewritten.isEmpty()
                && deactivated.isEmpty()
                && added.isEmpty()
                && removed.isEmpty()
                && others.isEmpty();
    }

    List<Difference> ofCachedNodes() {
        List<Difference> differences = new ArrayList<>();
        for (int i = 0; i < cachedAfter.size(); i++) {
            differences.add(new Difference(cachedBefore.get(i), cachedAfter.get(i)));
        }
        return differences;
    }

    private void compare(SpecializationState was, SpecializationState is, boolean sameBits) {
        boolean newlyRewritten = is.isRewritten() && !was.isRewritten();
        if (newlyRewritten) {
            rewritten.add(is.name());
        }
        if (!was.isActive()) {
            if (is.isActive()) {
                activated.add(is.name());
            }
        } else if (is.isActive()) {
            if (!sameBits && !is.implicitCasts().equals(was.implicitCasts())) {
                others.add(is.name() + " cast from a new type");
            }
            if (is.runsUncachedLibrary() && !was.runsUncachedLibrary()) {
                others.add(is.name() + " went to an uncached library");
            }
        } else if (!is.replacedBy().isEmpty()) {
            replaced.add(is.name());
        } else if (!newlyRewritten) {
            deactivated.add(is.name());
        }
    }

    @SuppressWarnings("JdkObsolete") // Entries keep their order, so nearly every removal is at the front.
    private void compareEntries() {
        List<CacheEntry> unmatched = new LinkedList<>();
        for (CacheEntry entry = before.state.firstEntry(); entry != null; entry = entry.next) {
            unmatched.add(entry);
        }
        Map<CacheEntry, List<Part>> partsBefore = partsByEntry(before);
        Map<CacheEntry, List<Part>> partsAfter = partsByEntry(after);
        for (CacheEntry entry = after.state.firstEntry(); entry != null; entry = entry.next) {
            CacheEntry earlier = take(unmatched, entry);
            if (earlier == null) {
                count(added, entry);
            } else {
                compareParts(partsBefore.getOrDefault(earlier, List.of()), partsAfter.getOrDefault(entry, List.of()));
            }
        }
        for (CacheEntry entry : unmatched) {
            count(removed, entry);
        }
    }

    private static @Nullable CacheEntry take(List<CacheEntry> unmatched, CacheEntry like) {
        for (ListIterator<CacheEntry> entries = unmatched.listIterator(); entries.hasNext(); ) {
            CacheEntry entry = entries.next();
            if (entry.isSameAs(like)) {
                entries.remove();
                return entry;
            }
        }
        return null;
    }

    private void count(Map<String, Integer> counts, CacheEntry entry) {
        String name =
                after.state.accessor.specializations.get(entry.specialization()).name();
        counts.put(name, counts.getOrDefault(name, 0) + 1);
    }

    private static Map<CacheEntry, List<Part>> partsByEntry(NodeSnapshot node) {
        if (node.parts.isEmpty()) {
            return Map.of();
        }
        Map<CacheEntry, List<Part>> byEntry = new HashMap<>();
        for (int start = 0, end = 0; start < node.parts.size(); start = end) {
            CacheEntry entry = node.parts.get(start).entry();
            while (end < node.parts.size() && node.parts.get(end).entry().equals(entry)) {
                end++;
            }
            byEntry.put(entry, node.parts.subList(start, end));
        }
        return byEntry;
    }

    @SuppressWarnings("ReferenceEquality")
    private void compareParts(List<Part> earlier, List<Part> later) {
        for (Part part : later) {
            NodeSnapshot node = part.node();
            Part match = null;
            for (Part candidate : earlier) {
                if (candidate.parameter().equals(part.parameter())
                        && (node == null
                                || (candidate.node() != null && candidate.node().node() == node.node()))) {
                    match = candidate;
                }
            }
            if (node == null) {
                if (match == null || !Objects.equals(match.profile(), part.profile())) {
                    others.add("profile " + part.parameter() + " is now " + part.profile());
                }
            } else if (match == null || match.node() == null) {
                others.add(part.parameter() + " cached a new " + node.name());
            } else if (part.first() || !cachedAfter.contains(node)) {
                cachedBefore.add(match.node());
                cachedAfter.add(node);
            }
        }
    }
}
