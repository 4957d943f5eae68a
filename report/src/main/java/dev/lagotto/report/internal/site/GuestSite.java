package dev.lagotto.report.internal.site;

import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.report.internal.coverage.Words;
import java.util.Comparator;
import java.util.List;

/**
 * A place in a guest program, with all the nodes there.
 *
 * @param key tells it from all other sites, and stays the same from run to run
 * @param nodes each owner before its helpers, and otherwise the busiest first
 * @param blamed the index of the node that gives the site its state
 */
public record GuestSite(String key, GuestPlace place, List<SiteNode> nodes, int blamed) {
    static GuestSite of(String key, GuestPlace place, List<SiteNode> nodes) {
        return new GuestSite(key, place, nodes, 0)
                .blaming(nodes.stream()
                        .max(Comparator.comparing(SiteNode::state).thenComparingLong(SiteNode::slowExecutions))
                        .orElseThrow());
    }

    /** The same site, told from the side of one of its nodes. */
    public GuestSite blaming(SiteNode node) {
        return new GuestSite(key, place, nodes, nodes.indexOf(node));
    }

    public SiteNode worst() {
        return nodes.get(blamed);
    }

    public SiteState state() {
        return worst().state();
    }

    public long slowExecutions() {
        return worst().slowExecutions();
    }

    /** The node of the expression itself. Data of format 1 knows no owners and no types, so it is the busiest. */
    public SiteNode own() {
        int own = worst().data().arguments().isEmpty() ? 0 : blamed;
        while (own > 0 && nodes.get(own).depth() > 0) {
            own--;
        }
        return nodes.get(own);
    }

    /** Zero if it has none. */
    public int line() {
        return Places.hasLine(place) ? place.line() : 0;
    }

    public String title() {
        return Places.title(place);
    }

    /** The first line of its text, if it has any. */
    public String expression() {
        return Places.expression(place);
    }

    /** What stands for it where its source cannot be shown. */
    public String excerpt() {
        return expression().isEmpty() ? title() : expression();
    }

    /** Such as {@code <int int> and <String int>}; where there are no types, the specializations that ran. */
    public String gist() {
        List<String> types = own().types();
        return Words.list(types.isEmpty() ? own().specializations() : types);
    }

    /** The site's own node and its types, and then why the site has its state. */
    public List<String> summary() {
        SiteNode own = own();
        SiteNode worst = worst();
        String start = own.node().title() + " ";
        String types = own.types().isEmpty() ? "" : gist();
        if (own.equals(worst)) {
            return List.of(start + (types.isEmpty() ? "" : "saw " + types + ". It ") + worst.reason());
        }
        return List.of(
                start + (types.isEmpty() ? own.reason() : "saw " + types + "."),
                (worst.depth() > 0 ? "Its helper " : "") + worst.node().title() + " " + worst.reason());
    }
}
