/** Inserts straight-line code into a class file, and copies the rest as it is. The architecture page says why. */
@NullMarked
package dev.lagotto.recorder.internal.splice;

import org.jspecify.annotations.NullMarked;
