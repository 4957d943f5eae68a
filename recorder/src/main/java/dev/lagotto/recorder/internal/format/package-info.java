/** The bytes of a data file. */
@NullMarked
package dev.lagotto.recorder.internal.format;

import org.jspecify.annotations.NullMarked;
