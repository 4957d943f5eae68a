/** The entry point of the command line. */
@NullMarked
package dev.lagotto.report;

import org.jspecify.annotations.NullMarked;
