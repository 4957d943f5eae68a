/** Reads the state of live nodes. Not for use outside Lagotto. */
@NullMarked
package dev.lagotto.introspection.internal.access;

import org.jspecify.annotations.NullMarked;
