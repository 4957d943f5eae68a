/** The commands. */
@NullMarked
package dev.lagotto.report.internal.cli;

import org.jspecify.annotations.NullMarked;
