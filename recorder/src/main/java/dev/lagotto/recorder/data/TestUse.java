package dev.lagotto.recorder.data;

/**
 * What one test did with one specialization.
 *
 * @param executions how often the test ran it
 * @param activations how often the test made a node specialize to it
 * @param replacements how often the test had it replaced on a node where it was active
 */
public record TestUse(long executions, long activations, long replacements) {
    /** The sum of both. */
    public TestUse plus(TestUse other) {
        return new TestUse(
                Math.addExact(executions, other.executions),
                Math.addExact(activations, other.activations),
                Math.addExact(replacements, other.replacements));
    }
}
