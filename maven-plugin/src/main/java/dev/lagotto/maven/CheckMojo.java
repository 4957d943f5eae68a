package dev.lagotto.maven;

import dev.lagotto.report.internal.gate.BaselineRule;
import dev.lagotto.report.internal.gate.Gate;
import dev.lagotto.report.internal.gate.Minimum;
import dev.lagotto.report.internal.gate.Verdict;
import java.io.File;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Fails the build if a module's coverage is below a minimum, or worse than its baseline. */
@Mojo(
        name = "check",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
public class CheckMojo extends CoverageMojo {
    /** The least share of all specializations that ran, such as {@code 0.9} or {@code 90%}. */
    @Parameter(property = "lagotto.minCoverage")
    private @Nullable String minCoverage;

    /** The same, for each package. */
    @Parameter(property = "lagotto.minPackageCoverage")
    private @Nullable String minPackageCoverage;

    /** The same, for each node class. */
    @Parameter(property = "lagotto.minClassCoverage")
    private @Nullable String minClassCoverage;

    /** The least share of all transitions that were seen. */
    @Parameter(property = "lagotto.minTransitionCoverage")
    private @Nullable String minTransitionCoverage;

    /** The file of known uncovered specializations and megamorphic sites. New ones fail. */
    @Parameter(property = "lagotto.baseline")
    private @Nullable File baseline;

    /** Writes the baseline from this run instead of comparing with it. */
    @Parameter(property = "lagotto.updateBaseline")
    private boolean updateBaseline;

    @Override
    void run() throws MojoFailureException {
        if (isParentOnly()) {
            getLog().info("This module has no classes to check. The check-aggregate goal checks several modules.");
            return;
        }
        Gate gate = new Gate(
                Minimum.of(minCoverage, minPackageCoverage, minClassCoverage, minTransitionCoverage),
                baseline == null
                        ? null
                        : new BaselineRule(baseline.toPath(), updateBaseline, "-Dlagotto.updateBaseline"));
        Verdict verdict = gate.check(coverage());
        if (!verdict.holds()) {
            throw new MojoFailureException(verdict.text());
        }
        verdict.text().lines().forEach(getLog()::info);
    }
}
