/** Text, CSV, Markdown and XML. */
@NullMarked
package dev.lagotto.report.internal.format;

import org.jspecify.annotations.NullMarked;
