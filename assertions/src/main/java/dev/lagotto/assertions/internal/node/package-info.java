/** Checks on one node, and on what a step does to it. */
@NullMarked
package dev.lagotto.assertions.internal.node;

import org.jspecify.annotations.NullMarked;
