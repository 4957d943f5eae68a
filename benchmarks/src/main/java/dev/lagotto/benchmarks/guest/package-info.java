/** The guest verifier beside a plain loop, on stock GraalPy. */
@NullMarked
package dev.lagotto.benchmarks.guest;

import org.jspecify.annotations.NullMarked;
