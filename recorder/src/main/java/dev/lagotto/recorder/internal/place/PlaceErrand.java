package dev.lagotto.recorder.internal.place;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import dev.lagotto.recorder.internal.scope.Instance;
import dev.lagotto.recorder.internal.scope.Scopes;

/** Finds the root and the lines of a node that has run. */
public final class PlaceErrand implements Errand {
    private final Instance instance;
    private final Node node;
    private final int bci;

    public PlaceErrand(Instance instance, Node node, int bci) {
        this.instance = instance;
        this.node = node;
        this.bci = bci;
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void run(Questions language) {
        if (instance.place.site != null) {
            // It became a site before it was adopted.
            SiteErrand.describe(instance, node, bci, false, false, language);
            return;
        }
        RootNode root = node.getRootNode();
        SourceSection section = language.section(node, bci, false).section();
        if (root == null && section == null) {
            return;
        }
        boolean known = section != null && section.isAvailable();
        NodePlace place = NodePlace.of(
                section == null ? "" : language.nameOf(section.getSource()),
                root == null ? "" : language.name(root),
                root != null,
                section != null && known ? section.getStartLine() : 0,
                section != null && known ? section.getEndLine() : 0);
        int charIndex = section != null && known ? section.getCharIndex() : 0;
        int charLength = section != null && known ? section.getCharLength() : 0;
        synchronized (Scopes.LOCK) {
            if (instance.place.site == null) {
                instance.place = place;
                instance.charIndex = charIndex;
                instance.charLength = charLength;
            }
        }
    }
}
