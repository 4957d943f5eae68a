/**
 * Searches for the inputs and orders that break a node. Start at {@link dev.lagotto.verifier.NodeVerifier}. The package
 * needs no test framework and no agent.
 */
@NullMarked
package dev.lagotto.verifier;

import org.jspecify.annotations.NullMarked;
