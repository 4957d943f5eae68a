/** The JUnit 5 and 6 extension. Start at {@link dev.lagotto.junit.SpecializationTest}. */
@NullMarked
package dev.lagotto.junit;

import org.jspecify.annotations.NullMarked;
