package dev.lagotto.assertions.internal.node;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeChanges;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.introspection.internal.text.Numbers;

/** A step adds so many entries to a specialization's cache. */
public final class EntriesAddedCheck extends StepCheck {
    private final String name;
    private final int count;

    /** Entries that the step removed are not set against those that it added. */
    public EntriesAddedCheck(String name, int count) {
        Arguments.notNegative(count, "the number of entries");
        this.name = Arguments.name(name);
        this.count = count;
    }

    @Override
    public boolean holds(NodeChanges step) {
        requireState(step);
        if (added(step) != count) {
            return false;
        }
        SpecializationState before = step.before().specialization(name);
        boolean hadRoom = before.isInlineCache()
                && !before.isExcluded()
                && !Integer.toString(before.instances()).equals(before.limit());
        if (hadRoom && step.after().specialization(name).isExcluded()) {
            throw new MisuseException("the step dropped the cache of " + before.name()
                    + ", and with it any entry that it had added first. End the step before the call that overflows.");
        }
        return true;
    }

    private int added(NodeChanges step) {
        return step.entriesAdded()
                .getOrDefault(step.after().specialization(name).name(), 0);
    }

    @Override
    String effect() {
        return "add " + Numbers.count(count, "entry") + " to " + name;
    }

    @Override
    boolean isWanted() {
        return true;
    }

    @Override
    void find(NodeChanges step, Findings findings) {
        findings.add(step.after().specialization(name), "gained " + added(step));
        findings.compare(Integer.toString(added(step)), Integer.toString(count));
    }
}
