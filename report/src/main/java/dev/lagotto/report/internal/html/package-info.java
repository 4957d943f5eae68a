/** The HTML report. */
@NullMarked
package dev.lagotto.report.internal.html;

import org.jspecify.annotations.NullMarked;
