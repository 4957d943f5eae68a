package dev.lagotto.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.Caches.InlineCacheNode;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.Rewrites.OverflowNode;
import dev.lagotto.fixtures.Rewrites.RewrittenCacheNode;
import dev.lagotto.fixtures.WitnessNode;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.RunData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Random histories of threads, tests, recordings, copies, adoptions and collections. Each node returns the name of the
 * method that answered, and so is a witness that owes nothing to the recorder.
 */
@SuppressWarnings("try")
class RecordingPropertyTest {
    private static final int STEPS = 400;
    private static final List<Class<? extends WitnessNode>> TYPES =
            List.of(KindNode.class, InlineCacheNode.class, OverflowNode.class, RewrittenCacheNode.class);
    private static final List<Object> INTS = List.of(0, 1, 2, 3, 4, Integer.MAX_VALUE);
    private static final List<Object> OTHERS =
            List.of(0.5, "a", true, 'c', 1L, 1f, new Object(), new int[0], (byte) 1, (short) 1);

    private record Sample(int id, Class<? extends WitnessNode> type, WitnessNode node) {}

    private record Execution(int node, String nodeClass, String method, String thread, String test) {}

    private record Witnessed(Recording recording, List<Execution> executions) {}

    @TempDir
    Path directory;

    private final List<Sample> nodes = new ArrayList<>();
    private final List<Witnessed> open = new ArrayList<>();
    private final List<Witnessed> closed = new ArrayList<>();
    private final List<ExecutorService> threads = new ArrayList<>();
    private Random random;
    private int serial;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void countsAreTheWitnessesAndEveryFileIsReadable(int seed) throws Exception {
        random = new Random(seed);
        try {
            for (int step = 0; step < STEPS; step++) {
                step();
            }
            for (Witnessed each : Stream.concat(open.stream(), closed.stream()).toList()) {
                check(each);
            }
        } finally {
            open.forEach(each -> each.recording.close());
            threads.forEach(ExecutorService::shutdown);
        }
    }

    private void step() throws Exception {
        int choice = random.nextInt(100);
        if (nodes.isEmpty() || choice < 10) {
            Class<? extends WitnessNode> type = any(TYPES);
            nodes.add(new Sample(serial++, type, Fixtures.create(type)));
        } else if (threads.isEmpty() || choice < 14) {
            String name = "worker " + serial++;
            threads.add(Executors.newSingleThreadExecutor(task -> new Thread(task, name)));
        } else if (open.isEmpty() || choice < 18) {
            open.add(new Witnessed(Recording.start(), new ArrayList<>()));
        } else if (choice < 22) {
            closed.add(open.remove(random.nextInt(open.size())));
            closed.get(closed.size() - 1).recording.close();
        } else if (choice < 24) {
            Witnessed reset = any(open);
            reset.recording.reset();
            reset.executions.clear();
        } else if (choice < 27) {
            threads.remove(random.nextInt(threads.size())).shutdown();
        } else if (choice < 33) {
            Sample original = any(nodes);
            WitnessNode copy = random.nextBoolean()
                    ? (WitnessNode) original.node.deepCopy()
                    : TestNodes.copyFields(original.node, Fixtures.create(original.type));
            nodes.add(new Sample(serial++, original.type, copy));
        } else if (choice < 39) {
            TestNodes.in("root " + serial++, "a.txt", "x", any(nodes).node);
        } else if (choice < 47) {
            nodes.remove(random.nextInt(nodes.size()));
        } else if (choice < 48) {
            collectAndSweep();
        } else if (choice < 52) {
            check(any(open));
        } else {
            runOnSomeThreads();
        }
    }

    /** Dead nodes are folded once enough new ones have come. */
    private void collectAndSweep() throws Exception {
        System.gc();
        List<Sample> brief = IntStream.range(0, 1200)
                .mapToObj(i -> new Sample(serial++, KindNode.class, KindNode.create()))
                .toList();
        witness(any(threads).submit(task(brief, 1)).get());
    }

    private void runOnSomeThreads() throws Exception {
        List<Sample> shared = List.of(any(nodes), any(nodes), any(nodes));
        List<Future<List<Execution>>> running = new ArrayList<>();
        for (int i = random.nextInt(3); i >= 0; i--) {
            running.add(any(threads).submit(task(shared, random.nextInt(20))));
        }
        if (random.nextInt(4) == 0) {
            // It retires the lanes of the running threads.
            Recording.start().close();
        }
        for (Future<List<Execution>> each : running) {
            witness(each.get());
        }
    }

    private Callable<List<Execution>> task(List<Sample> samples, int rounds) {
        Random own = new Random(random.nextLong());
        String test = "test " + random.nextInt(50);
        boolean named = random.nextBoolean();
        return () -> {
            List<Execution> executions = new ArrayList<>();
            try (RecordedTest running = named ? RecordedTest.begin(test) : null) {
                for (int round = 0; round < rounds; round++) {
                    for (Sample sample : samples) {
                        boolean takesAll = sample.type == KindNode.class || sample.type == InlineCacheNode.class;
                        List<Object> values = takesAll && own.nextInt(3) == 0 ? OTHERS : INTS;
                        String method = (String) sample.node.execute(values.get(own.nextInt(values.size())));
                        executions.add(new Execution(
                                sample.id,
                                sample.type.getName(),
                                method,
                                Thread.currentThread().getName(),
                                RecordedTest.current().orElse("")));
                    }
                }
            }
            return executions;
        };
    }

    private void witness(List<Execution> executions) {
        open.forEach(each -> each.executions.addAll(executions));
    }

    private void check(Witnessed witnessed) throws IOException {
        RunData data = witnessed.recording.data();
        DataFiles.write(data, directory.resolve("run.lagotto"));
        assertThat(DataFiles.read(directory.resolve("run.lagotto"))).isEqualTo(data);

        Map<List<String>, Long> counted = new HashMap<>();
        data.executions()
                .forEach((at, count) ->
                        counted.merge(List.of(at.nodeClass(), at.name(), at.thread(), at.test()), count, Long::sum));
        assertThat(counted)
                .isEqualTo(count(
                        witnessed.executions.stream(),
                        each -> List.of(each.nodeClass, each.method, each.thread, each.test)));

        for (NodeData type : data.nodes().values()) {
            LongSummaryStatistics perNode = count(
                            witnessed.executions.stream()
                                    .filter(each ->
                                            each.nodeClass.equals(type.id().className())),
                            Execution::node)
                    .values()
                    .stream()
                    .mapToLong(Long::longValue)
                    .summaryStatistics();
            assertThat(List.of(
                            type.total().instances(),
                            type.total().executions(),
                            type.total().max()))
                    .containsExactly(perNode.getCount(), perNode.getSum(), Math.max(0, perNode.getMax()));
        }
        for (Sample sample : nodes) {
            Map<String, Long> own =
                    new HashMap<>(witnessed.recording.of(sample.node).counts());
            own.values().removeIf(count -> count == 0);
            assertThat(own)
                    .isEqualTo(count(
                            witnessed.executions.stream().filter(each -> each.node == sample.id), Execution::method));
        }
    }

    private static <K> Map<K, Long> count(Stream<Execution> executions, Function<Execution, K> key) {
        return executions.collect(Collectors.groupingBy(key, Collectors.counting()));
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
