package dev.lagotto.assertions.internal;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.recorder.NodeRecord;
import dev.lagotto.recorder.Recording;
import org.jspecify.annotations.Nullable;

/** Asks the recording that is open, if any, about one node. It never starts one. */
public final class Records {
    private Records() {}

    public static @Nullable NodeRecord find(NodeSnapshot node) {
        return Recording.find(node.node(), node.inlineTarget()).orElse(null);
    }

    /** For a failure's text, which must come out even if the node's class could not be counted. */
    public static @Nullable NodeRecord ifCounted(NodeSnapshot node) {
        try {
            return find(node);
        } catch (MisuseException notCounted) {
            return null;
        }
    }

    /** The problem is a sentence and the start of the next: what state cannot tell, and the way around that. */
    public static NodeRecord require(NodeSnapshot node, String problem) {
        NodeRecord record = find(node);
        if (record == null) {
            throw new MisuseException(problem
                    + " or execute and check the node inside a Recording, as @SpecializationTest(record = true) does.");
        }
        return record;
    }
}
