/** What instrumented code calls, and where the counts live until someone asks. Start at {@code Probe}. */
@NullMarked
package dev.lagotto.recorder.internal.probe;

import org.jspecify.annotations.NullMarked;
