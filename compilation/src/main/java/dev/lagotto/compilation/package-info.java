/** Checks that a call target or guest function compiles and stays compiled. */
@NullMarked
package dev.lagotto.compilation;

import org.jspecify.annotations.NullMarked;
