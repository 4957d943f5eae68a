package dev.lagotto.verifier.internal.node;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.introspection.internal.catalog.NodeDriver;
import dev.lagotto.introspection.internal.host.Mount;
import dev.lagotto.verifier.internal.state.GeneratedFields;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes fresh nodes, and says what the user's lambda receives for one. */
public class NodeSource implements GeneratedFields {
    private final Supplier<? extends @Nullable Node> factory;
    private final @Nullable NodeDriver driver;
    private WeakReference<@Nullable Node> previous = new WeakReference<>(null);

    NodeSource(Supplier<? extends @Nullable Node> factory, @Nullable NodeDriver driver) {
        this.factory = factory;
        this.driver = driver;
    }

    public static NodeSource of(Supplier<? extends @Nullable Node> factory) {
        return new NodeSource(factory, null);
    }

    public static NodeSource of(InlinedNode<?> unused) {
        return new InlinedSource(unused, null);
    }

    public static NodeSource of(NodeDriver driver) {
        InlinedNode<?> inlined = driver.inlined();
        return inlined == null ? new NodeSource(driver::make, driver) : new InlinedSource(inlined, driver);
    }

    /** Null unless the nodes are made from their class alone. */
    public final @Nullable NodeDriver driver() {
        return driver;
    }

    final Node create() {
        Node node = factory.get();
        if (node == null) {
            throw new MisuseException("The factory returned null. It must return a new node each time.");
        }
        // Adoption marks all others as used.
        boolean leavesNoMark = !node.isAdoptable() || node.getParent() != null;
        if (node.getParent() instanceof Mount || (leavesNoMark && previous.refersTo(node))) {
            throw new MisuseException(
                    "The factory returned the same " + node.getClass().getSimpleName()
                            + " twice. It must create a new cached node each time, as forNode(MyNodeGen::create) does.");
        }
        if (leavesNoMark) {
            previous = new WeakReference<>(node);
        }
        return node;
    }

    /** The node whose execute method runs, given the node that holds the state. */
    Node executed(Node held) {
        return held;
    }

    Object receiver(Node held) {
        return held;
    }

    List<NodeSnapshot> snapshots(Node held) {
        return TreeSnapshot.of(held).nodes();
    }
}
