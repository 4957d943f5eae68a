package dev.lagotto.compilation;

/** Something that happens between calls. A garbage collection is slow, so it happens in a few rounds only. */
record Event(String name, Runnable action) implements Step {
    private static final int TIMES = 5;

    @Override
    public void take(Subject subject, int round, int rounds) {
        if (round % Math.max(1, rounds / TIMES) == 0) {
            action.run();
        }
    }

    @Override
    public String toString() {
        return "the event \"" + name + "\"";
    }
}
