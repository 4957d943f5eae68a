/** Where a node is in its guest program. The language is asked on a thread of Lagotto's own. */
@NullMarked
package dev.lagotto.recorder.internal.place;

import org.jspecify.annotations.NullMarked;
