/** Subjects that AssertJ's and Hamcrest's checks share. */
@NullMarked
package dev.lagotto.assertions;

import org.jspecify.annotations.NullMarked;
