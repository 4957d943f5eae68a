/** Reads all that a node remembers, to tell its states apart. */
@NullMarked
package dev.lagotto.verifier.internal.state;

import org.jspecify.annotations.NullMarked;
