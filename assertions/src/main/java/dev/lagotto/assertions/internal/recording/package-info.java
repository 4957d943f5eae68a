/** Checks on what ran. */
@NullMarked
package dev.lagotto.assertions.internal.recording;

import org.jspecify.annotations.NullMarked;
