/** AssertJ assertions on nodes, programs and recordings. Start at {@link dev.lagotto.assertj.NodeAssertions}. */
@NullMarked
package dev.lagotto.assertj;

import org.jspecify.annotations.NullMarked;
