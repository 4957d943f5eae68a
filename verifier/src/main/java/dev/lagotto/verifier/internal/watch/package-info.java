/** Ends a run whose subject hangs, exhausts the heap or exits, and says which call did it. */
@NullMarked
package dev.lagotto.verifier.internal.watch;

import org.jspecify.annotations.NullMarked;
