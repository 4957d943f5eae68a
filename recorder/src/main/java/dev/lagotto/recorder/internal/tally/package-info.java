/** Sums of many nodes, on their way to becoming data. */
@NullMarked
package dev.lagotto.recorder.internal.tally;

import org.jspecify.annotations.NullMarked;
