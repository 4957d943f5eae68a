package dev.lagotto.report.internal.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import dev.lagotto.report.internal.finding.Analysis;
import dev.lagotto.report.internal.input.SearchPath;
import dev.lagotto.report.internal.site.GuestSite;
import dev.lagotto.report.internal.site.Program;
import dev.lagotto.report.internal.site.SiteNode;
import dev.lagotto.report.internal.site.SiteState;
import java.util.ArrayList;
import java.util.Comparator;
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
    final Analysis analysis;
    final List<String> gaps;
    final ProgramPages programs;
    final Map<String, JavaSource> sources = new HashMap<>();
    private final Map<String, List<GuestSite>> sitesByClass = new HashMap<>();

    Model(String title, Analysis analysis, SearchPath sourcePath) {
        this.title = title;
        this.analysis = analysis;
        coverage = analysis.coverage();
        gaps = analysis.gaps();
        tests = new Tests(coverage);
        tallies = Tally.of(coverage.run());
        programs = new ProgramPages(analysis.sites());
        for (GuestSite site : analysis.sites().slowestFirst()) {
            site.nodes().stream()
                    .filter(each -> each.state() != SiteState.MONOMORPHIC)
                    .sorted(Comparator.comparing(SiteNode::state).reversed())
                    .collect(toMap(each -> each.node().id(), site::blaming, (worst, other) -> worst))
                    .forEach((id, blamed) -> sitesByClass
                            .computeIfAbsent(id, key -> new ArrayList<>())
                            .add(blamed));
        }
        for (NodeCoverage node : coverage.nodes()) {
            for (SpecializationCoverage each : node.specializations()) {
                JavaSource source = sources.computeIfAbsent(each.sourceName(node), name -> read(sourcePath, name));
                if (source != null && source.hasLine(each.declaration().line())) {
                    source.mark(node, each);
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

    /** The sites where nodes of this class are not monomorphic, the slowest first. */
    List<GuestSite> sites(NodeCoverage node) {
        return sitesByClass.getOrDefault(node.id(), List.of()).stream()
                .sorted(Comparator.comparingLong(GuestSite::slowExecutions).reversed())
                .toList();
    }

    /** The slowest sites for the start page. Those of the user's own programs come first. */
    List<GuestSite> firstSites(int count) {
        List<Program> all = analysis.sites().programs();
        List<Program> whole = all.stream().filter(Program::isWhole).toList();
        return (whole.isEmpty() ? all : whole)
                .stream()
                        .flatMap(program -> program.sites().stream())
                        .sorted(Comparator.comparingLong(GuestSite::slowExecutions)
                                .reversed())
                        .limit(count)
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
