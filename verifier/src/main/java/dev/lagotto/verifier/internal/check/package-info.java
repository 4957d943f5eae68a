/** A class for each check. It passes, fails, or is not applied with a reason. */
@NullMarked
package dev.lagotto.verifier.internal.check;

import org.jspecify.annotations.NullMarked;
