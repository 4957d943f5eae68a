/** Confirms a suspect in new engines, finds the node behind it, and words the fault. */
@NullMarked
package dev.lagotto.verifier.internal.guest.cause;

import org.jspecify.annotations.NullMarked;
