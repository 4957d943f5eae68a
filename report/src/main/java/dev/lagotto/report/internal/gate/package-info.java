/** Minimum coverage and the baseline. */
@NullMarked
package dev.lagotto.report.internal.gate;

import org.jspecify.annotations.NullMarked;
