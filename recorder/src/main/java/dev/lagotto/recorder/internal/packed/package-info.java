/** Rows of data in little room: as variable-length numbers, shared between tests, or in a temporary file. */
@NullMarked
package dev.lagotto.recorder.internal.packed;

import org.jspecify.annotations.NullMarked;
