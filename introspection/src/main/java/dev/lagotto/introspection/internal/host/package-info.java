/** Gives a node under test a root or an inline target, and tells such use from a program's own. */
@NullMarked
package dev.lagotto.introspection.internal.host;

import org.jspecify.annotations.NullMarked;
