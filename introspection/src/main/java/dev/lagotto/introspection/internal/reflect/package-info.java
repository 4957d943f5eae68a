/** Reaches the classes and fields of a language, and says why when it cannot. */
@NullMarked
package dev.lagotto.introspection.internal.reflect;

import org.jspecify.annotations.NullMarked;
