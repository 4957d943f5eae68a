/** The per-thread cells behind named counters. */
@NullMarked
package dev.lagotto.recorder.internal.counters;

import org.jspecify.annotations.NullMarked;
