/** Text for people. Not for use outside Lagotto. */
@NullMarked
package dev.lagotto.introspection.internal.text;

import org.jspecify.annotations.NullMarked;
