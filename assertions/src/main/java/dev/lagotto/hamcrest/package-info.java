/** Hamcrest matchers for nodes, programs and recordings. Start at {@link dev.lagotto.hamcrest.NodeMatchers}. */
@NullMarked
package dev.lagotto.hamcrest;

import org.jspecify.annotations.NullMarked;
