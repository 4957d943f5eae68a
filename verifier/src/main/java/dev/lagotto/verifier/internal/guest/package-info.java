/** Spreads guest functions over threads, and gathers what their searches find. */
@NullMarked
package dev.lagotto.verifier.internal.guest;

import org.jspecify.annotations.NullMarked;
