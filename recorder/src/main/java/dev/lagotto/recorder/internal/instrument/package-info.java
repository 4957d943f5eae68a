/** Puts probes into generated classes as they load, or into those that are loaded. */
@NullMarked
package dev.lagotto.recorder.internal.instrument;

import org.jspecify.annotations.NullMarked;
