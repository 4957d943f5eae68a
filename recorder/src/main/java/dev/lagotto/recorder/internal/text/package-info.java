/** How histograms are printed. */
@NullMarked
package dev.lagotto.recorder.internal.text;

import org.jspecify.annotations.NullMarked;
