package dev.lagotto.report.internal.finding;

import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.site.GuestSite;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A site, or else a node class, that is worth a look.
 *
 * @param details sentences
 * @param figure what ranks it; its kind says what that counts
 */
public record Finding(@Nullable GuestSite site, NodeCoverage node, List<String> details, long figure) {
    static Finding at(GuestSite site) {
        return new Finding(site, site.worst().node(), site.summary(), site.slowExecutions());
    }

    /** Such as {@code fib.js:3 in fib: n - 1}. */
    public String subject() {
        if (site == null) {
            return node.title();
        }
        String expression = site.expression();
        return site.title() + (expression.isEmpty() ? "" : ": " + expression);
    }
}
