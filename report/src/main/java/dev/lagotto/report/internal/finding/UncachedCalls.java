package dev.lagotto.report.internal.finding;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.recorder.data.UncachedCaller;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import dev.lagotto.report.internal.coverage.Words;
import dev.lagotto.report.internal.site.Places;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** What the uncached version of a class ran, and for whom. */
public final class UncachedCalls {
    private static final int NAMED = 3;

    /**
     * A Java method, with the guest line that it worked for if that is known.
     *
     * @param samples in how many of the sampled calls it was the caller; these are not executions
     */
    public record Caller(String name, long samples) {}

    private UncachedCalls() {}

    /** The most frequent first. */
    public static List<Caller> callers(NodeCoverage node) {
        return node.data().uncachedCallers().entrySet().stream()
                .map(UncachedCalls::caller)
                .sorted(Comparator.comparingLong(Caller::samples).reversed().thenComparing(Caller::name))
                .toList();
    }

    private static Caller caller(Map.Entry<UncachedCaller, Long> sampled) {
        GuestPlace place = sampled.getKey().place();
        String method = sampled.getKey().method().replaceFirst("^(?:[^.(]+\\.)+(?=[^.(]+\\.[^.(]+\\()", "");
        return new Caller(
                method + (Places.name(place).isEmpty() ? "" : " for " + Places.title(place)), sampled.getValue());
    }

    static List<String> summary(NodeCoverage node) {
        List<String> sentences = new ArrayList<>();
        List<String> ran = node.specializations().stream()
                .filter(each -> each.uncachedExecutions() > 0)
                .sorted(Comparator.comparingLong(SpecializationCoverage::uncachedExecutions)
                        .reversed())
                .map(SpecializationCoverage::label)
                .toList();
        sentences.add("It ran " + Words.list(ran) + ".");
        List<Caller> callers = callers(node);
        callers.stream().limit(NAMED).forEach(caller -> sentences.add("Called by " + caller.name + "."));
        if (callers.size() > NAMED) {
            sentences.add("And by " + Numbers.count(callers.size() - NAMED, "other") + ".");
        }
        return sentences;
    }
}
