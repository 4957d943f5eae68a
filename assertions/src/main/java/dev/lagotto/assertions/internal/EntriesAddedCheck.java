package dev.lagotto.assertions.internal;

import dev.lagotto.introspection.NodeChanges;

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
        return added(step) == count;
    }

    private int added(NodeChanges step) {
        return step.entriesAdded()
                .getOrDefault(step.after().specialization(name).name(), 0);
    }

    @Override
    String effect() {
        return "add " + NodeText.count(count, "entry", "entries") + " to " + name;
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
