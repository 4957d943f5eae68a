/** Whole runs: the mark that a JVM leaves until it has written its data, and which files hold the same run. */
@NullMarked
package dev.lagotto.recorder.internal.runs;

import org.jspecify.annotations.NullMarked;
