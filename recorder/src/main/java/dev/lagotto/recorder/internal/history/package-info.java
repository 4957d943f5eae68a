/** What happens to a node as it specializes, and whether that makes it a site. */
@NullMarked
package dev.lagotto.recorder.internal.history;

import org.jspecify.annotations.NullMarked;
