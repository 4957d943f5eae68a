package dev.lagotto.report.internal.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.coverage.Finding;
import dev.lagotto.report.internal.coverage.FindingKind;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import dev.lagotto.report.internal.input.SearchPath;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** What the templates read. */
final class Model {
    final String title;
    final Coverage coverage;
    final Tests tests;
    final List<Tally> tallies;
    final Pages pages = new Pages();
    final Map<FindingKind, List<Finding>> findings = new EnumMap<>(FindingKind.class);
    final Map<String, JavaSource> sources = new HashMap<>();

    Model(String title, Coverage coverage, SearchPath sourcePath) {
        this.title = title;
        this.coverage = coverage;
        tests = new Tests(coverage);
        tallies = Tally.of(coverage.run());
        for (FindingKind kind : FindingKind.values()) {
            findings.put(kind, kind.ranked(coverage.nodes()));
        }
        for (NodeCoverage node : coverage.nodes()) {
            for (SpecializationCoverage each : node.specializations()) {
                JavaSource source = sources.computeIfAbsent(each.sourceName(node), name -> read(sourcePath, name));
                if (source != null && source.hasLine(each.declaration().line())) {
                    source.mark(each.declaration().line(), each.ran());
                }
            }
        }
    }

    private static @Nullable JavaSource read(SearchPath sourcePath, String name) {
        byte[] bytes = sourcePath.read(name);
        return bytes == null ? null : new JavaSource(name, new String(bytes, UTF_8));
    }

    List<NodeCoverage> busiestFirst() {
        return coverage.nodes().stream()
                .sorted(Comparator.comparingLong(NodeCoverage::executions).reversed())
                .toList();
    }

    static <K, V> List<Map.Entry<K, V>> hottestFirst(Map<K, V> rows, ToLongFunction<V> executions) {
        return rows.entrySet().stream()
                .sorted(Comparator.comparingLong((Map.Entry<K, V> row) -> -executions.applyAsLong(row.getValue()))
                        .thenComparing(row -> row.getKey().toString()))
                .toList();
    }

    /** The file that shows a specialization, if it was given. */
    @Nullable
    JavaSource source(NodeCoverage node, SpecializationCoverage specialization) {
        JavaSource source = sources.get(specialization.sourceName(node));
        return source != null && source.hasLine(specialization.declaration().line()) ? source : null;
    }
}
