/** Sees which nodes of an engine a call has changed, and puts them back. */
@NullMarked
package dev.lagotto.verifier.internal.guest.state;

import org.jspecify.annotations.NullMarked;
