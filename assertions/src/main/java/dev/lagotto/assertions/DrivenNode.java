package dev.lagotto.assertions;

import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.Drivers;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.internal.catalog.NodeDriver;
import dev.lagotto.introspection.internal.host.Exercise;
import dev.lagotto.introspection.internal.host.Mount;
import dev.lagotto.introspection.internal.text.Numbers;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A node that is executed with plain values, even if it has {@code @NodeChild} children or needs a frame. Each child
 * answers with one of the values.
 *
 * <pre>{@code
 * DrivenNode<LessThanNode> less = DrivenNode.create(LessThanNode.class);
 * less.execute(1, 2);
 * assertThat(less).isMonomorphicOn("doNumbers");
 * }</pre>
 *
 * @param <T> the node class
 */
public final class DrivenNode<T extends Node> {
    private final NodeDriver driver;
    private final T node;

    /** The node, or the target that holds its state if it is inlined. */
    private final Node holder;

    private final Mount mount;

    private DrivenNode(Class<T> nodeClass, NodeDriver driver) {
        this.driver = driver;
        this.holder = driver.make();
        this.mount = Mount.of(NodeDriver.newRoot(), holder);
        InlinedNode<?> inlined = driver.inlined();
        this.node = nodeClass.cast(inlined == null ? holder : inlined.node());
    }

    /**
     * Makes a fresh node under a root of its own.
     *
     * @param <T> the node class
     * @param nodeClass the class with the specializations
     * @param constants the arguments of its generated {@code create} that are not children
     * @return the node
     * @throws MisuseException with the reason, if there is no way to make or to execute it
     */
    public static <T extends Node> DrivenNode<T> create(Class<T> nodeClass, @Nullable Object... constants) {
        return new DrivenNode<>(
                nodeClass,
                Drivers.of(
                        Arguments.required(nodeClass, "the node class"),
                        Arguments.required(constants, "the array of constants")));
    }

    /**
     * Executes the node in a new frame. What the node throws passes through.
     *
     * @param values one for each child and each parameter, in the order of the specializations' parameters. They are
     *     the frame's arguments too.
     * @return the node's result, or null if it has none
     */
    public @Nullable Object execute(@Nullable Object... values) {
        Arguments.required(values, "the array of values");
        return exercise(() -> driver.execute(mount.node(), values));
    }

    /**
     * Executes the node in a frame that the test fills or reads.
     *
     * @param frame one from {@link #newFrame}
     * @param values as for {@link #execute}
     * @return the node's result, or null if it has none
     */
    public @Nullable Object executeIn(VirtualFrame frame, @Nullable Object... values) {
        Arguments.required(frame, "the frame");
        if (!driver.takesFrame()) {
            throw new MisuseException(driver.nodeClass().getSimpleName() + " is not given a frame; call execute");
        } else if (Arguments.required(values, "the array of values").length != driver.arity()) {
            throw new MisuseException(driver.nodeClass().getSimpleName() + " takes "
                    + Numbers.count(driver.arity(), "value") + ", not " + values.length);
        }
        return exercise(() -> driver.execute(mount.node(), frame, values));
    }

    /**
     * {@return a frame of the node's root, with eight empty slots}
     *
     * @param arguments the frame's arguments
     */
    public VirtualFrame newFrame(@Nullable Object... arguments) {
        return Truffle.getRuntime().createVirtualFrame(arguments, root().getFrameDescriptor());
    }

    /** {@return the node that was made} */
    public T node() {
        return node;
    }

    /** {@return its state now} */
    public NodeSnapshot snapshot() {
        return driver.inlined() == null ? NodeSnapshot.of(node) : NodeSnapshot.of(holder, node);
    }

    /** An overflow is no site, even if the node is a root itself. */
    private @Nullable Object exercise(Supplier<@Nullable Object> call) {
        Runnable unmark = Exercise.under(root());
        try {
            return call.get();
        } finally {
            unmark.run();
        }
    }

    private RootNode root() {
        return Objects.requireNonNull(mount.node().getRootNode());
    }
}
