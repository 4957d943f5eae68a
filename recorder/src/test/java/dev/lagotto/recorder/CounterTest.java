package dev.lagotto.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.data.CounterId;
import dev.lagotto.recorder.data.RunData;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class CounterTest {
    private static final Counter HITS = Counter.of("Cache", "hits");
    private static final Counter MISSES = Counter.of("Cache", "misses");

    @Test
    void countsOnlyWhileRecording() {
        HITS.add(100);
        CounterRecording recording = CounterRecording.start();
        HITS.increment();
        Counter.of("Cache", "hits").add(3_000_000_000L);
        recording.close();
        try (CounterRecording later = CounterRecording.start()) {
            HITS.add(100);
            assertThat(later.counters().value(HITS)).isEqualTo(100);
        }

        assertThat(recording.counters().value("Cache", "hits")).isEqualTo(3_000_000_001L);
        assertThat(recording.counters().value(MISSES)).isZero();
        assertThat(recording.counters().elapsed())
                .isPositive()
                .isEqualTo(recording.counters().elapsed());
    }

    @Test
    void sumsThreadsExactly() throws InterruptedException {
        try (CounterRecording recording = CounterRecording.start()) {
            runAll(Stream.generate(() -> new Thread(() -> incrementHits(5_000_000)))
                    .limit(4)
                    .toList());

            assertThat(recording.counters().value(HITS)).isEqualTo(20_000_000);
        }
    }

    @Test
    void keepsThreadsWithOneIdApart() throws InterruptedException {
        class Twin extends Thread {
            @Override
            @SuppressWarnings("deprecation")
            public long getId() {
                return 7;
            }

            @Override
            public void run() {
                incrementHits(1_000_000);
            }
        }
        try (CounterRecording recording = CounterRecording.start()) {
            runAll(List.of(new Twin(), new Twin(), new Twin()));

            assertThat(recording.counters().value(HITS)).isEqualTo(3_000_000);
        }
    }

    @Test
    void keepsTheCountsOfEndedThreadsButNotTheThreads() throws InterruptedException {
        try (CounterRecording recording = CounterRecording.start()) {
            WeakReference<Thread> first = runAndForget();
            for (int i = 1; i < 300; i++) {
                runAndForget();
            }
            System.gc();

            assertThat(first.get()).isNull();
            assertThat(recording.counters().value(HITS)).isEqualTo(300);
        }
    }

    @Test
    void leavesOutThreadsByName() throws InterruptedException {
        try (CounterRecording some = CounterRecording.startWithoutThreads("compiler-*", "gc (?)");
                CounterRecording all = CounterRecording.start()) {
            runAll(Stream.of("compiler-1", "gc (2)", "worker", "my compiler-1")
                    .map(name -> new Thread(HITS::increment, name))
                    .toList());

            assertThat(some.counters().value(HITS)).isEqualTo(2);
            assertThat(all.counters().value(HITS)).isEqualTo(4);
        }
    }

    @Test
    void aRecordingOfEnteredThreadsCountsOnlyTheirStay() throws InterruptedException {
        try (Recording recording = Recording.forEnteredThreads()) {
            HITS.add(1);
            Recording.Entry entry = recording.enter();
            HITS.add(20);
            recording.enter().close();
            HITS.add(300);
            runAll(List.of(new Thread(() -> HITS.add(4_000))));
            entry.close();
            HITS.add(50_000);

            assertThat(recording.counters().value(HITS)).isEqualTo(320);
        }
    }

    /** A step of 0 starts a recording, 1 resets the oldest, 2 closes it, and others add to one of many counters. */
    @Property(tries = 100, seed = "5")
    void overlappingRecordingsEachSeeTheirOwnSpan(@ForAll @Size(max = 60) List<@IntRange(max = 9) Integer> steps) {
        Map<CounterRecording, Map<CounterId, Long>> expected = new LinkedHashMap<>();
        Deque<CounterRecording> open = new ArrayDeque<>();
        for (int step : steps) {
            if (step == 0 || open.isEmpty()) {
                open.add(CounterRecording.start());
                expected.put(open.getLast(), new HashMap<>());
            } else if (step == 1) {
                open.getFirst().reset();
                expected.get(open.getFirst()).clear();
            } else if (step == 2) {
                open.remove().close();
            } else {
                Counter counter = Counter.of("Steps", step + " of " + steps.size());
                counter.add(step);
                open.forEach(recording -> expected.get(recording).merge(counter.id(), (long) step, Long::sum));
            }
        }
        open.forEach(CounterRecording::close);

        expected.forEach(
                (recording, values) -> assertThat(recording.counters().values()).isEqualTo(values));
    }

    @Test
    void refusesMisuse() {
        assertThatThrownBy(() -> Counters.of(RunData.EMPTY).value("Cache", "hitz"))
                .isInstanceOf(MisuseException.class)
                .hasMessage("No counter Cache/hitz in this run; did you mean Cache/hits?");
        assertThatThrownBy(() -> HITS.add(-1)).hasMessageStartingWith("Cannot add -1 to Cache/hits");
        assertThatThrownBy(() -> Counter.of("", "hits")).isInstanceOf(MisuseException.class);
    }

    private static void incrementHits(int times) {
        for (int i = 0; i < times; i++) {
            HITS.increment();
        }
    }

    private static WeakReference<Thread> runAndForget() throws InterruptedException {
        Thread thread = new Thread(HITS::increment);
        runAll(List.of(thread));
        return new WeakReference<>(thread);
    }

    private static void runAll(List<? extends Thread> threads) throws InterruptedException {
        threads.forEach(Thread::start);
        for (Thread thread : threads) {
            thread.join();
        }
    }
}
