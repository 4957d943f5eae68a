package dev.lagotto.report.internal.gate;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.Ratio;
import dev.lagotto.report.internal.input.BadInputException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The least share of specializations or transitions that each group of nodes must cover. */
public final class Minimum {
    private final Function<NodeCoverage, String> group;
    private final Function<NodeCoverage, Ratio> measure;
    private final BigDecimal share;

    private Minimum(Function<NodeCoverage, String> group, Function<NodeCoverage, Ratio> measure, BigDecimal share) {
        this.group = group;
        this.measure = measure;
        this.share = share;
    }

    /** The minimums that are given, each written as a ratio such as {@code 0.9} or as {@code 90%}. */
    public static List<Minimum> of(
            @Nullable String overall,
            @Nullable String perPackage,
            @Nullable String perClass,
            @Nullable String transitions) {
        return Stream.of(
                        of(overall, node -> "specializations", NodeCoverage::specializationRatio),
                        of(perPackage, node -> "package " + node.packageTitle(), NodeCoverage::specializationRatio),
                        of(perClass, node -> "class " + node.className(), NodeCoverage::specializationRatio),
                        of(transitions, node -> "transitions", NodeCoverage::transitionRatio))
                .flatMap(Function.identity())
                .toList();
    }

    private static Stream<Minimum> of(
            @Nullable String text, Function<NodeCoverage, String> group, Function<NodeCoverage, Ratio> measure) {
        return Stream.ofNullable(text).map(given -> new Minimum(group, measure, parse(given.strip())));
    }

    private static BigDecimal parse(String text) {
        if (text.matches("\\d*\\.?\\d+ ?%?")) {
            BigDecimal number = new BigDecimal(text.replace("%", "").strip());
            BigDecimal share = text.endsWith("%") ? number.movePointLeft(2) : number;
            if (share.compareTo(BigDecimal.ONE) <= 0) {
                return share;
            }
        }
        throw new BadInputException(
                "'" + text + "' is no minimum coverage; write a ratio from 0 to 1 such as 0.9, or 90%");
    }

    List<String> shortfalls(Coverage coverage) {
        List<String> shortfalls = new ArrayList<>();
        coverage.nodes().stream()
                .collect(groupingBy(group, TreeMap::new, toList()))
                .forEach((name, nodes) -> {
                    Ratio ratio = Ratio.sum(nodes, measure);
                    if (!ratio.reaches(share)) {
                        shortfalls.add(name + ": " + ratio + " covered, below the minimum of "
                                + share.movePointRight(2).stripTrailingZeros().toPlainString() + "%");
                    }
                });
        return shortfalls;
    }
}
