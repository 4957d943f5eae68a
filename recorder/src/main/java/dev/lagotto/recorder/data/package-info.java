/** What a run recorded, as immutable values, and the data file that holds them. Needs no Truffle. */
@NullMarked
package dev.lagotto.recorder.data;

import org.jspecify.annotations.NullMarked;
