package dev.lagotto.recorder.internal.place;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.recorder.internal.scope.Scopes;
import org.jspecify.annotations.Nullable;

/** A question for a language, which the {@link Locator} asks on its own thread. It keeps its node alive until then. */
public interface Errand {
    /** The node that it is about, if any. */
    @Nullable
    Node node();

    /** Asks, and hands in the answer under {@link Scopes#LOCK}. */
    void run(Questions language);
}
