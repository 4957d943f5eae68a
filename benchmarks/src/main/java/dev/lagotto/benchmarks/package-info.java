/** Each speed figure of Lagotto, measured beside its peer. */
@NullMarked
package dev.lagotto.benchmarks;

import org.jspecify.annotations.NullMarked;
