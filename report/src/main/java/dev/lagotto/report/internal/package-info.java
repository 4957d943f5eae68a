/** What the command line and the Maven plugin share. Not for users. */
@NullMarked
package dev.lagotto.report.internal;

import org.jspecify.annotations.NullMarked;
