/** The search through a node's states, and the sequences that look at them from other sides. */
@NullMarked
package dev.lagotto.verifier.internal.explore;

import org.jspecify.annotations.NullMarked;
