package dev.lagotto.report.internal.finding;

import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.input.Wholeness;
import dev.lagotto.report.internal.next.NextTest;
import dev.lagotto.report.internal.site.GuestSources;
import dev.lagotto.report.internal.site.Sites;
import java.util.List;

/**
 * All that the reports say, worked out once.
 *
 * @param gaps why the run is not whole, if it is not
 */
public record Analysis(Coverage coverage, List<String> gaps, Sites sites, Findings findings, List<NextTest> nextTests) {
    public static Analysis of(Coverage coverage, GuestSources sources) {
        Sites sites = Sites.of(coverage, sources);
        return new Analysis(
                coverage,
                Wholeness.gaps(coverage.run()),
                sites,
                new Findings(sites.slowestFirst(), coverage.nodes()),
                NextTest.ranked(coverage.nodes()));
    }
}
