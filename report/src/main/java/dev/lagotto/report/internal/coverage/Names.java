package dev.lagotto.report.internal.coverage;

import dev.lagotto.recorder.data.NodeId;
import dev.lagotto.recorder.data.Site;

/** How reports name nodes and sites. */
public final class Names {
    private Names() {}

    /** The same for every version of a class: its binary name, and after {@code @} the library that it exports. */
    public static String of(NodeId node) {
        return node.library().isEmpty() ? node.className() : node.className() + "@" + node.library();
    }

    /** Such as {@code fib.js:3 in fib}. */
    public static String of(Site site) {
        String source = site.source().isEmpty() ? "no source" : site.source();
        return source
                + (site.line() > 0 ? ":" + site.line() : "")
                + (site.root().isEmpty() ? "" : " in " + site.root());
    }
}
