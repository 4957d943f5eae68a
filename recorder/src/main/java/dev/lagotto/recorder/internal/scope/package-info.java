/** For whom it is counted: recordings, threads and tests, and the slow path that gives a node its cells. */
@NullMarked
package dev.lagotto.recorder.internal.scope;

import org.jspecify.annotations.NullMarked;
