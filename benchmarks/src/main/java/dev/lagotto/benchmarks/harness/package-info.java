/** Runs the comparisons and prints their table. */
@NullMarked
package dev.lagotto.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
