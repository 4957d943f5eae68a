package dev.lagotto.compilation;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import dev.lagotto.introspection.internal.text.Names;
import org.jspecify.annotations.Nullable;

/** How failures name guest code. */
final class Roots {
    private Roots() {}

    static String name(RootCallTarget target) {
        RootNode root = target.getRootNode();
        String name = root.getName();
        return name == null || name.isEmpty() ? Names.simple(root.getClass().getName()) : name;
    }

    static String place(@Nullable SourceSection section) {
        return section == null || !section.isAvailable()
                ? ""
                : " (" + section.getSource().getName() + ":" + section.getStartLine() + ")";
    }
}
