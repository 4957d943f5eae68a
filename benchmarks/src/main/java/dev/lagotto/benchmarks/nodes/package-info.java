/** The nodes that benchmarks run. {@code StatisticsBuild} compiles this package a second time. */
@NullMarked
package dev.lagotto.benchmarks.nodes;

import org.jspecify.annotations.NullMarked;
