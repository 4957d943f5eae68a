/** What a node class declares, read from class files. Not for use outside Lagotto. */
@NullMarked
package dev.lagotto.introspection.internal.model;

import org.jspecify.annotations.NullMarked;
