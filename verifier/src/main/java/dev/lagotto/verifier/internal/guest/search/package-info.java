/** Searches one guest function, on an engine whose nodes are put back. */
@NullMarked
package dev.lagotto.verifier.internal.guest.search;

import org.jspecify.annotations.NullMarked;
