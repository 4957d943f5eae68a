package dev.lagotto.report.internal.finding;

import dev.lagotto.introspection.internal.text.Numbers;
import java.util.List;

/** The kinds of findings, and the words for them. */
public enum FindingKind {
    MEGAMORPHIC(
            "Megamorphic sites",
            "Executions of the generic case",
            "These run their generic case. Raise the limit, cache on something coarser, or have the root split."),
    RESPECIALIZING(
            "Sites that keep respecializing",
            "Respecializations",
            "Each respecialization throws compiled code away. Look for a cache entry that keeps being invalidated."),
    UNREPORTED(
            "Polymorphism that is not reported",
            "Executions off the main case",
            "These mix specializations and never make the runtime split their root. Add @ReportPolymorphism, or"
                    + " @ReportPolymorphism.Exclude if that is intended."),
    UNCACHED(
            "Uncached executions",
            "Uncached executions",
            "An uncached node checks every guard on every call. Where that is hot, use a cached one."),
    NEVER_RAN(
            "Specializations that never ran",
            "Executions of the rest of the class",
            "Each needs a test, or is dead code.");

    public final String title;

    /** What the figure of a finding counts. */
    public final String figure;

    public final String advice;

    FindingKind(String title, String figure, String advice) {
        this.title = title;
        this.figure = figure;
        this.advice = advice;
    }

    public boolean isAboutSites() {
        return this != UNCACHED && this != NEVER_RAN;
    }

    /** How many there are, and of what. */
    public String amount(List<Finding> findings) {
        String rows = Numbers.count(findings.size(), isAboutSites() ? "site" : "class");
        if (this != NEVER_RAN) {
            return rows;
        }
        int specializations = findings.stream()
                .mapToInt(each -> each.node().uncovered().size())
                .sum();
        return Numbers.count(specializations, "specialization") + " in " + rows;
    }
}
