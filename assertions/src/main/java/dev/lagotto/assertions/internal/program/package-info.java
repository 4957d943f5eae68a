/** Checks on the nodes that a tree snapshot selects. */
@NullMarked
package dev.lagotto.assertions.internal.program;

import org.jspecify.annotations.NullMarked;
