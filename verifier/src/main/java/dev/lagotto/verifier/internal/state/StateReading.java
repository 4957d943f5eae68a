package dev.lagotto.verifier.internal.state;

import dev.lagotto.verifier.internal.input.Hashes;

/**
 * A node's state at one moment, as hashes.
 *
 * @param key all of the state
 * @param shape the state less its values: which parts there are, their state bits and their booleans
 * @param sawUnknown whether it holds an object that may be its own, or shared by all nodes
 * @param sawUnseen whether it holds something that could not be read
 */
public record StateReading(long key, long shape, boolean sawUnknown, boolean sawUnseen) {
    /** The same, with state that lies outside the node's fields. */
    public StateReading with(long outside) {
        return outside == 0
                ? this
                : new StateReading(Hashes.mix(key, outside), Hashes.mix(shape, outside), sawUnknown, sawUnseen);
    }
}
