/** The values of Pup that Java does not have. */
@NullMarked
package dev.lagotto.examples.values;

import org.jspecify.annotations.NullMarked;
