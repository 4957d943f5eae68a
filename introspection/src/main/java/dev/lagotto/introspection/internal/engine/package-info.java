/** Lists the roots that a running engine has loaded. */
@NullMarked
package dev.lagotto.introspection.internal.engine;

import org.jspecify.annotations.NullMarked;
