/** Names each test that runs under the agent: on the JUnit Platform, whatever its engine, or on JUnit 4. */
@NullMarked
package dev.lagotto.recorder.internal.platform;

import org.jspecify.annotations.NullMarked;
