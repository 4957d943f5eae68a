/** Counts what Truffle DSL nodes run. Start at {@code Recording}. */
@NullMarked
package dev.lagotto.recorder;

import org.jspecify.annotations.NullMarked;
