/** What the tests have not reached, in the order in which it pays to test it, and how to reach it. */
@NullMarked
package dev.lagotto.report.internal.next;

import org.jspecify.annotations.NullMarked;
