/** The Java agent: its options, its start and its exit. */
@NullMarked
package dev.lagotto.recorder.internal.agent;

import org.jspecify.annotations.NullMarked;
