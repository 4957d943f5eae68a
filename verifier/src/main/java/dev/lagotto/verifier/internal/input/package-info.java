/** The values that the user gives, their combinations, and their names in reports. */
@NullMarked
package dev.lagotto.verifier.internal.input;

import org.jspecify.annotations.NullMarked;
