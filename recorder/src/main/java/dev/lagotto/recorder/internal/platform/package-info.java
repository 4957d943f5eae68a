/** Names each test that the JUnit Platform runs under the agent, whatever its engine. */
@NullMarked
package dev.lagotto.recorder.internal.platform;

import org.jspecify.annotations.NullMarked;
