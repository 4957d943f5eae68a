package dev.lagotto.recorder.internal.io;

import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.recorder.data.NodeId;

/** How data files name a node class. The recorder and the reports must agree on it. */
public final class NodeIds {
    private NodeIds() {}

    public static NodeId of(NodeDeclaration declaration) {
        String library = declaration.library();
        return new NodeId(
                declaration.className(), library == null ? "" : library, Long.toHexString(declaration.fingerprint()));
    }
}
