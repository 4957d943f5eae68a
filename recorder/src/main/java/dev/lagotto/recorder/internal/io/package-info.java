/** Writing files whole, and CSV. */
@NullMarked
package dev.lagotto.recorder.internal.io;

import org.jspecify.annotations.NullMarked;
