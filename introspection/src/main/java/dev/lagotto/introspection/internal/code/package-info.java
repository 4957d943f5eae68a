/** Where a generated class keeps its state, derived from its bytecode. Not for use outside Lagotto. */
@NullMarked
package dev.lagotto.introspection.internal.code;

import org.jspecify.annotations.NullMarked;
