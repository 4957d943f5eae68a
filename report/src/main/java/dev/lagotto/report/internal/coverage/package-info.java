/** Joins what node classes declare with what a run recorded. */
@NullMarked
package dev.lagotto.report.internal.coverage;

import org.jspecify.annotations.NullMarked;
