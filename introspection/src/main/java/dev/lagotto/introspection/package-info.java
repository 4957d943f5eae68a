/** Snapshots of the state of Truffle DSL nodes. Start at {@code NodeSnapshot} or {@code TreeSnapshot}. */
@NullMarked
package dev.lagotto.introspection;

import org.jspecify.annotations.NullMarked;
