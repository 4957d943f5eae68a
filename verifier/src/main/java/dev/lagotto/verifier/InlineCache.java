package dev.lagotto.verifier;

import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import java.util.List;

/** An inline cache, in whichever nodes of a tree have it. */
final class InlineCache {
    final String name;

    /** The inputs after which it first had an entry, less the last of them. */
    final int[] start;

    boolean overflowed;

    private final Class<?> nodeClass;
    private final String specialization;

    InlineCache(NodeSnapshot node, SpecializationState specialization, int[] start) {
        this.name = Coverage.nameOf(node, specialization);
        this.nodeClass = node.nodeClass();
        this.specialization = specialization.name();
        this.start = start;
    }

    int entriesIn(Picture tree) {
        int entries = 0;
        for (NodeSnapshot node : tree.nodes()) {
            if (node.nodeClass() == nodeClass) {
                for (SpecializationState state : node.specializations()) {
                    entries += state.name().equals(specialization) ? state.instances() : 0;
                }
            }
        }
        return entries;
    }

    /** Given an input that an empty cache would take: whether it went on to a later specialization instead. */
    boolean overflowsIn(Picture before, Picture after) {
        for (NodeSnapshot node : before.nodes()) {
            NodeSnapshot later = node.nodeClass() == nodeClass ? after.counterpartOf(node) : null;
            if (later != null && overflowsIn(node.specializations(), later.specializations())) {
                return true;
            }
        }
        return false;
    }

    private boolean overflowsIn(List<SpecializationState> before, List<SpecializationState> after) {
        boolean passed = false;
        for (int i = 0; i < before.size(); i++) {
            SpecializationState was = before.get(i);
            SpecializationState is = after.get(i);
            if (was.name().equals(specialization)) {
                if (is.runsUncachedLibrary() && !was.runsUncachedLibrary()) {
                    return true;
                }
                passed = was.isActive() && !is.isRewritten() && is.instances() <= was.instances();
            } else if (passed && is.instances() > was.instances()) {
                return true;
            }
        }
        return false;
    }
}
