package dev.lagotto.benchmarks.guest;

import java.util.Map;
import java.util.TreeMap;

/** The lines in which a forked JVM tells when it found a fault in which function. */
final class Sightings {
    private static final String MARK = "found\t";

    private Sightings() {}

    static String line(long nanos, String function) {
        return MARK + nanos + "\t" + function;
    }

    static Map<String, Long> in(String output) {
        Map<String, Long> nanos = new TreeMap<>();
        output.lines()
                .filter(line -> line.startsWith(MARK))
                .map(line -> line.split("\t"))
                .forEach(words -> nanos.merge(words[2], Long.valueOf(words[1]), Math::min));
        return nanos;
    }
}
