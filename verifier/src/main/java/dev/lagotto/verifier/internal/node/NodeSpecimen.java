package dev.lagotto.verifier.internal.node;

import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.introspection.internal.host.Mount;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.Reentry;
import dev.lagotto.verifier.internal.input.Given;
import dev.lagotto.verifier.internal.input.Hashes;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.state.StateReading;
import dev.lagotto.verifier.internal.state.StateTrace;
import dev.lagotto.verifier.internal.subject.Specimen;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One fresh node, and its copy once there is one. */
public final class NodeSpecimen implements Specimen, Reentry {
    private final NodeSubject subject;
    private final RootNode root;

    /** Whether a call from inside a call goes to another fresh node. */
    private final boolean isStandard;

    private Mount current;
    private @Nullable Mount other;
    private int context;

    /** The world cannot be read, so the events so far stand for it. */
    private long events;

    NodeSpecimen(NodeSubject subject, int context, boolean isStandard) {
        this(
                subject,
                context,
                isStandard,
                context == 0 ? subject.root(0) : subject.contexts.inSecond(() -> subject.root(1)));
        subject.outcomes.dropObservations();
    }

    private NodeSpecimen(NodeSubject subject, int context, boolean isStandard, RootNode root) {
        this.subject = subject;
        this.context = context;
        this.isStandard = isStandard;
        this.root = root;
        NodeSource source = subject.settings.source;
        this.current = context == 0
                ? Mount.of(root, source.create())
                : subject.contexts.inSecond(() -> Mount.of(root, source.create()));
    }

    /** The node that holds the state. */
    public Node node() {
        return current.node();
    }

    Node executed() {
        return subject.settings.source.executed(node());
    }

    public StateReading read() {
        long outside = events;
        FrameDescriptor slots = root.getFrameDescriptor();
        for (int slot = 0; slot < slots.getNumberOfSlots(); slot++) {
            outside = Hashes.mix(outside, slots.getSlotKind(slot).tag);
        }
        return subject.reader.read(node()).with(outside);
    }

    public StateTrace trace() {
        return subject.reader.trace(node());
    }

    public long constants() {
        return subject.reader.constants(node());
    }

    /** Whether it has any state, as an uncached node has not. */
    public boolean isCached() {
        return node().isAdoptable() || node() instanceof RootNode;
    }

    public NodeTree tree() {
        List<NodeSnapshot> nodes = new ArrayList<>();
        if (isCached()) {
            nodes.addAll(subject.settings.source.snapshots(node()));
            if (subject.reader.followsRoots()) {
                trace().roots().forEach(own -> nodes.addAll(TreeSnapshot.of(own).nodes()));
            }
        }
        return new NodeTree(executed(), nodes);
    }

    @Override
    public long shape() {
        return read().shape();
    }

    @Override
    public @Nullable Outcome take(int step) {
        if (step >= 0) {
            return context == 0 ? outcome(step) : subject.contexts.inSecond(() -> outcome(step));
        }
        Mount before = current;
        if (step == Step.COPY) {
            try {
                current = Mount.of(root, node().deepCopy());
            } catch (RuntimeException | AssertionError e) {
                return Crash.of(e);
            }
            other = before;
        } else if (step == Step.SWITCH_NODE && other != null) {
            current = other;
            other = before;
        } else if (step == Step.SWITCH_CONTEXT) {
            context = 1 - context;
        } else if (step == Step.UNCACHED) {
            current = Mount.of(root, subject.uncached());
        } else if (Step.isEvent(step)) {
            events = Hashes.mix(events, step);
            subject.happen(step);
        }
        return null;
    }

    @Override
    public void pass(int step) {
        if (step < 0 || context != 0) {
            take(step);
        } else {
            subject.outcomes.ignore(subject.call, receiver(), arguments(subject.inputs.given(step)));
        }
    }

    private Outcome outcome(int input) {
        return subject.outcomes.observed(unobserved(subject.call, input));
    }

    /** The outcome of another function in place of the node's own call. */
    public Outcome unobserved(Call call, int input) {
        @Nullable Object[] given = subject.inputs.given(input);
        return subject.outcomes.of(call, receiver(), given, arguments(given));
    }

    /** A call whose arguments are made now, and that any thread can make later. */
    public Supplier<Outcome> prepare(int input) {
        @Nullable Object[] given = subject.inputs.given(input);
        @Nullable Object[] arguments = arguments(given);
        return () -> subject.outcomes.of(subject.call, receiver(), given, arguments);
    }

    /** Runs the node from inside one of its calls. */
    @Override
    public @Nullable Object call(@Nullable Object... given) {
        if (given.length != subject.settings.arity()) {
            throw new MisuseException("A value ran the node again with " + Numbers.count(given.length, "argument")
                    + ", but it takes " + subject.settings.arity() + ".");
        }
        subject.reentered = true;
        NodeSpecimen inner = isStandard ? new NodeSpecimen(subject, context, true, subject.root(context)) : this;
        Object result = NodeSubject.unchecked(subject.call, inner.receiver(), inner.arguments(given));
        return result instanceof CallOutcomes.InFrame framed ? framed.result() : result;
    }

    private Object receiver() {
        return subject.settings.source.receiver(node());
    }

    /** The same array, if no value stands for another. */
    private @Nullable Object[] arguments(@Nullable Object[] given) {
        @Nullable Object[] arguments = given;
        for (int i = 0; i < given.length; i++) {
            if (given[i] instanceof Given) {
                arguments = arguments == given ? given.clone() : arguments;
                arguments[i] = Given.argument(given[i], this);
            }
        }
        return arguments;
    }
}
