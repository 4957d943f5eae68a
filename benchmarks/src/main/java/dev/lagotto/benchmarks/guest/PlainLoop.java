package dev.lagotto.benchmarks.guest;

import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;

/**
 * The peer: on every core, one new engine after another, in which each function gets all its inputs in a random order.
 * Two answers to one input, or an internal error, mark the function. Nothing is confirmed, shrunk or explained.
 */
final class PlainLoop {
    private record Input(String function, int first, int second) {}

    private final Sightings sightings;
    private final Map<Input, String> answers = new ConcurrentHashMap<>();

    private PlainLoop(Sightings sightings) {
        this.sightings = sightings;
    }

    public static void main(String[] args) {
        PlainLoop loop = new PlainLoop(new Sightings(args));
        SplittableRandom seeds = new SplittableRandom(loop.sightings.seed);
        for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
            Random random = new Random(seeds.nextLong());
            new Thread(() -> Stream.generate(() -> random).forEach(loop::runInANewEngine)).start();
        }
    }

    private void runInANewEngine(Random random) {
        try (Context context = Context.newBuilder("python")
                .logHandler(OutputStream.nullOutputStream())
                .build()) {
            context.eval("python", sightings.workload.prelude);
            List<Value> values = sightings.workload.arguments().stream()
                    .map(value -> context.eval("python", "lambda: " + value))
                    .toList();
            int count = values.size();
            List<Integer> order =
                    new ArrayList<>(IntStream.range(0, count * count).boxed().toList());
            for (String source : sightings.workload.functions()) {
                Value function = context.eval("python", source);
                Collections.shuffle(order, random);
                for (int pair : order) {
                    check(new Input(source, pair / count, pair % count), function, values);
                }
            }
        }
    }

    private void check(Input input, Value function, List<Value> values) {
        String answer;
        boolean crashed = false;
        try {
            answer = function.execute(
                            values.get(input.first).execute(),
                            values.get(input.second).execute())
                    .toString();
        } catch (PolyglotException e) {
            answer = String.valueOf(e.getMessage());
            crashed = e.isInternalError();
        }
        String earlier = answers.putIfAbsent(input, answer);
        if (crashed || (earlier != null && !earlier.equals(answer))) {
            sightings.add(input.function);
        }
    }
}
