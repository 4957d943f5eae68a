/** Finds and reads classes, sources and data files. */
@NullMarked
package dev.lagotto.report.internal.input;

import org.jspecify.annotations.NullMarked;
