package dev.lagotto.introspection;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.catalog.GeneratedClasses;
import dev.lagotto.introspection.internal.host.InlineHost;
import dev.lagotto.introspection.internal.reflect.TruffleVersion;

/**
 * A {@code @GenerateInline} node on its own, inlined into a target that holds nothing else.
 *
 * <pre>{@code
 * InlinedNode<KindNode> kind = InlinedNode.create(KindNode.class);
 * kind.node().execute(kind.target(), 1);
 * }</pre>
 *
 * @param <T> the node class
 */
public final class InlinedNode<T extends Node> {
    private final T node;
    private final Node target;

    private InlinedNode(T node, Node target) {
        this.node = node;
        this.target = target;
    }

    /**
     * Inlines a fresh node. Its target is adopted by a root.
     *
     * @param <T> the node class
     * @param nodeClass a class marked {@code @GenerateInline}
     * @return the node with its target
     * @throws MisuseException if no inlined version of the class was generated
     */
    public static <T extends Node> InlinedNode<T> create(Class<T> nodeClass) {
        if (nodeClass == null) {
            throw new MisuseException("the node class is null; pass a class marked @GenerateInline");
        }
        TruffleVersion.requireSupported();
        for (Class<?> generated : GeneratedClasses.of(nodeClass)) {
            InlineHost host = InlineHost.inline(generated);
            if (host != null) {
                return new InlinedNode<>(nodeClass.cast(host.inlined()), host.target());
            }
        }
        throw new MisuseException(nodeClass.getSimpleName() + " has no inlined version; mark it @GenerateInline");
    }

    /** {@return the node, whose execute methods take {@link #target()} first} */
    public T node() {
        return node;
    }

    /** {@return the node that holds its state} */
    public Node target() {
        return target;
    }

    /** {@return its state now} */
    public NodeSnapshot snapshot() {
        return NodeSnapshot.of(target, node);
    }
}
