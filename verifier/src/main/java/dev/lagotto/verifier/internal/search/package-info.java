/** Takes sequences of steps on any subject, and judges their outcomes. It needs no readable state. */
@NullMarked
package dev.lagotto.verifier.internal.search;

import org.jspecify.annotations.NullMarked;
