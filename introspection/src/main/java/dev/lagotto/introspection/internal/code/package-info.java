/** What a generated class does and where it keeps its state, from its bytecode. Not for use outside Lagotto. */
@NullMarked
package dev.lagotto.introspection.internal.code;

import org.jspecify.annotations.NullMarked;
