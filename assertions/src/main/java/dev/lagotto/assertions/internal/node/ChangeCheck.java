package dev.lagotto.assertions.internal.node;

import dev.lagotto.introspection.NodeChanges;
import java.util.HashSet;
import java.util.Set;

/** A step changes a node in some way, or in none. Nested nodes, implicit casts and profiles count. */
public final class ChangeCheck extends StepCheck {
    private final boolean wanted;

    /** Takes whether a change is expected. */
    public ChangeCheck(boolean wanted) {
        this.wanted = wanted;
    }

    @Override
    public boolean holds(NodeChanges step) {
        requireState(step);
        return step.isEmpty() != wanted;
    }

    @Override
    String effect() {
        return "change";
    }

    @Override
    boolean isWanted() {
        return wanted;
    }

    @Override
    void find(NodeChanges step, Findings findings) {
        changedSpecializations(step).forEach(findings::mark);
    }

    public static Set<String> changedSpecializations(NodeChanges step) {
        Set<String> changed = new HashSet<>(step.activated());
        changed.addAll(step.replaced());
        changed.addAll(step.rewritten());
        changed.addAll(step.deactivated());
        changed.addAll(step.entriesAdded().keySet());
        changed.addAll(step.entriesRemoved().keySet());
        return changed;
    }
}
