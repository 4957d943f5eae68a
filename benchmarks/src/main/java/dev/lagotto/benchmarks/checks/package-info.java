/** What assertions and the JUnit extension add to the time of a test run. */
@NullMarked
package dev.lagotto.benchmarks.checks;

import org.jspecify.annotations.NullMarked;
