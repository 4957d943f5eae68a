/** Finds node classes, their generated classes, factories and execute methods. Not for use outside Lagotto. */
@NullMarked
package dev.lagotto.introspection.internal.catalog;

import org.jspecify.annotations.NullMarked;
