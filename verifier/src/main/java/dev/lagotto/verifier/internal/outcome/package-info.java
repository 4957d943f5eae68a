/** What a call came to, as data, and when two such outcomes are equal. */
@NullMarked
package dev.lagotto.verifier.internal.outcome;

import org.jspecify.annotations.NullMarked;
