package dev.lagotto.benchmarks.guest;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** What a forked JVM is to search, and the lines in which it tells when it found a fault in which function. */
final class Sightings {
    private static final String MARK = "found\t";

    final Workload workload;
    final long seed;

    private final long start = System.nanoTime();
    private final Set<String> found = new HashSet<>();
    private final Set<String> enough;

    /** Takes the workload, the seed, the seconds after which the JVM ends, and functions after which it ends sooner. */
    Sightings(String[] args) {
        workload = Workload.valueOf(args[0]);
        seed = Long.parseLong(args[1]);
        enough = Set.of(Arrays.copyOfRange(args, 3, args.length));
        CompletableFuture.delayedExecutor(Long.parseLong(args[2]), TimeUnit.SECONDS, Runnable::run)
                .execute(this::end);
    }

    synchronized void add(String function) {
        if (found.add(function)) {
            System.out.println(MARK + (System.nanoTime() - start) + "\t" + function);
        }
        if (!enough.isEmpty() && found.containsAll(enough)) {
            end();
        }
    }

    private synchronized void end() {
        Runtime.getRuntime().halt(0);
    }

    static Map<String, Long> in(String output) {
        Map<String, Long> nanos = new TreeMap<>();
        output.lines()
                .filter(line -> line.startsWith(MARK))
                .map(line -> line.split("\t"))
                .forEach(words -> nanos.put(words[2], Long.valueOf(words[1])));
        return nanos;
    }
}
