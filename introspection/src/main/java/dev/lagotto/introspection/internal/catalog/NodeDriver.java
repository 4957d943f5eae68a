package dev.lagotto.introspection.internal.catalog;

import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.FrameSlotKind;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.host.Mount;
import dev.lagotto.introspection.internal.reflect.TruffleVersion;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.introspection.internal.text.Values;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes and executes the nodes of a class with no code of the user's: it finds the factory and the execute method. */
public abstract sealed class NodeDriver permits TreeDriver, OperationDriver {
    /** The number of slots in each node's frame. */
    public static final int SLOTS = 8;

    NodeDriver() {}

    /**
     * Works out how to drive a node class, a root node class or a Bytecode DSL operation.
     *
     * @param constants the factory's arguments that are no children; with none, plain values are made up. An operation
     *     takes its constant operands, after its root's class if it is not nested in that.
     * @throws MisuseException with the reason why the class cannot be driven
     */
    public static NodeDriver of(Class<?> nodeClass, @Nullable Object... constants) {
        TruffleVersion.requireSupported();
        NodeDriver operation = OperationDriver.find(nodeClass, constants);
        return operation != null ? operation : TreeDriver.find(nodeClass, constants);
    }

    /** The class that was asked for. */
    public abstract Class<?> nodeClass();

    /** The types of the values that a call takes: for children and parameters, in the specializations' order. */
    public abstract List<Class<?>> operandTypes();

    /** Whether it has no operands but can read any number of arguments from its frame, as a root does. */
    public abstract boolean takesAnyArity();

    public abstract boolean hasChildren();

    /** A new node that is not adopted yet. For a node that is only ever inlined, this is its inline target. */
    public abstract Node make();

    /** Executes a node from {@link #make}, its copy, its replacement or the uncached version. It throws what that does. */
    public abstract @Nullable Object execute(Node node, @Nullable VirtualFrame frame, @Nullable Object[] operands);

    /** How nodes are made and executed, for a report. */
    public abstract String describe();

    /** Whether {@link #frameFor} makes a frame, so that each node needs a root of its own. */
    public boolean takesFrame() {
        return false;
    }

    /** The node, if the class has no cached version. */
    public @Nullable InlinedNode<?> inlined() {
        return null;
    }

    /** The uncached version of a node from {@link #make}, if it has one. */
    public @Nullable Node uncached(Node node) {
        return UncachedVersions.of(node);
    }

    public final int arity() {
        return operandTypes().size();
    }

    /** Whether a value can be an operand. Where that is an array, any value can: it becomes the one element. */
    public final boolean accepts(int operand, @Nullable Object value) {
        Class<?> type = operand < arity() ? operandTypes().get(operand) : Object.class;
        return value == null
                ? !type.isPrimitive()
                : type == Object[].class || Members.boxed(type).isInstance(value);
    }

    /** A new node under a root of its own. */
    public final Node create() {
        return Mount.of(newRoot(), make()).node();
    }

    /** An adopting root with a frame descriptor of its own. */
    public static RootNode newRoot() {
        return Mount.newRoot(newDescriptor());
    }

    /** As {@link #execute(Node, VirtualFrame, Object[])}, in a new frame. */
    public final @Nullable Object execute(Node node, @Nullable Object... operands) {
        if (!takesAnyArity() && operands.length != arity()) {
            throw new MisuseException(nodeClass().getSimpleName() + " takes " + Numbers.count(arity(), "value")
                    + ", not " + operands.length);
        }
        for (int i = 0; i < operands.length; i++) {
            if (!accepts(i, operands[i])) {
                throw new MisuseException("value " + i + " of " + nodeClass().getSimpleName() + " must be of type "
                        + operandTypes().get(i).getSimpleName() + ", and " + Values.describe(operands[i]) + " is not");
            }
        }
        return execute(node, frameFor(node, operands), operands);
    }

    /** A new frame whose arguments are the operands, or null if the node takes none. */
    public final @Nullable VirtualFrame frameFor(Node node, @Nullable Object[] operands) {
        if (!takesFrame()) {
            return null;
        }
        RootNode root = node.getRootNode();
        return Truffle.getRuntime()
                .createVirtualFrame(operands.clone(), root == null ? newDescriptor() : root.getFrameDescriptor());
    }

    /** Runs code of the user's that executes a node, while the node's children answer with the operands. */
    public final <R extends @Nullable Object> R feeding(@Nullable Object[] operands, Supplier<R> work) {
        return hasChildren() ? Feeders.feeding(operands, work) : work.get();
    }

    static FrameDescriptor newDescriptor() {
        FrameDescriptor.Builder slots = FrameDescriptor.newBuilder();
        slots.addSlots(SLOTS, FrameSlotKind.Illegal);
        return slots.build();
    }
}
