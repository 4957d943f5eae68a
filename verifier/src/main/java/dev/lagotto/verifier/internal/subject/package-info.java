/** What the search needs of the thing that it verifies, be that a node or a guest function. */
@NullMarked
package dev.lagotto.verifier.internal.subject;

import org.jspecify.annotations.NullMarked;
