package dev.lagotto.report.internal.coverage;

import dev.lagotto.recorder.data.NodeId;

/** How reports name nodes. */
public final class Names {
    private Names() {}

    /** The same for every version of a class: its binary name, and after {@code @} the library that it exports. */
    public static String of(NodeId node) {
        return node.library().isEmpty() ? node.className() : node.className() + "@" + node.library();
    }
}
