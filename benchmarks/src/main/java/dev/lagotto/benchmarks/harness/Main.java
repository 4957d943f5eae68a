package dev.lagotto.benchmarks.harness;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.TimeUnit;

/** Prints the table to standard output, and progress to standard error. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws Exception {
        List<Comparison> comparisons = new ArrayList<>();
        ServiceLoader.load(Comparison.class).forEach(comparisons::add);
        List<String> names = comparisons.stream().map(Comparison::name).toList();
        if (List.of(args).contains("--list")) {
            names.forEach(System.out::println);
            return;
        }
        for (String wanted : args) {
            if (names.stream().noneMatch(name -> name.startsWith(wanted))) {
                System.err.println("No comparison starts with " + wanted + ". Choose from " + names);
                System.exit(2);
            }
        }
        if (args.length > 0) {
            comparisons.removeIf(comparison -> Arrays.stream(args).noneMatch(comparison.name()::startsWith));
        }
        List<Row> rows = new ArrayList<>();
        try {
            for (Comparison comparison : comparisons) {
                long start = System.nanoTime();
                System.err.print(comparison.name() + " ... ");
                rows.addAll(comparison.measure());
                System.err.println(TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start) + " s");
            }
        } finally {
            // One comparison that breaks must not cost the minutes spent on those before it.
            print(rows);
        }
    }

    private static void print(List<Row> rows) {
        System.out.printf(
                "%n%s %s, %s %s, %d processors%n%n%s%n",
                System.getProperty("java.vm.name"),
                Runtime.version(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                Row.HEADER);
        rows.forEach(row -> System.out.println(row.toMarkdown()));
    }
}
