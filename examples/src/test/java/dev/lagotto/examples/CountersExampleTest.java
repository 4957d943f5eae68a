package dev.lagotto.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.recorder.Counter;
import dev.lagotto.recorder.CounterRecording;
import dev.lagotto.recorder.Dump;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The snippets of the page on counters. */
class CountersExampleTest {
    static final Counter HITS = Counter.of("Method cache", "hits");
    static final Counter MISSES = Counter.of("Method cache", "misses");

    private final Set<String> cache = new HashSet<>();

    private void lookUp(String name) {
        (cache.add(name) ? MISSES : HITS).increment();
    }

    @Test
    void countsCacheMisses() {
        try (CounterRecording recording = CounterRecording.start()) {
            List.of("size", "get", "get", "size", "get").forEach(this::lookUp);

            assertThat(recording.counters().value(MISSES)).isEqualTo(2);
            assertThat(recording.counters()).hasToString("""
                    Counter        Value   Share
                    Method cache       5
                      hits             3   60.0%
                      misses           2   40.0%
                    """);
        }
    }

    @Test
    @SuppressWarnings("try") // The dump only needs closing.
    void leavesOutTheWarmUp() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(bytes, true, StandardCharsets.UTF_8);

        try (CounterRecording recording = CounterRecording.start();
                Dump.Running dump = Dump.of(recording).from("warm").to(out).start()) {
            lookUp("size");
            System.out.println("warm");
            lookUp("size");
        }

        assertThat(bytes.toString(StandardCharsets.UTF_8)).contains("hits").doesNotContain("misses");
    }
}
