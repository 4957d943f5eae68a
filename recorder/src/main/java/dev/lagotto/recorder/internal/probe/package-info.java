/** The hot path: what instrumented code calls, and the cells in which a warm node counts. */
@NullMarked
package dev.lagotto.recorder.internal.probe;

import org.jspecify.annotations.NullMarked;
