/** Runs guest calls in a context of their own, and reads their outcomes. */
@NullMarked
package dev.lagotto.verifier.internal.guest.context;

import org.jspecify.annotations.NullMarked;
