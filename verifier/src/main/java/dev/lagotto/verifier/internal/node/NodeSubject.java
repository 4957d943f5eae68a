package dev.lagotto.verifier.internal.node;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.catalog.GeneratedClasses;
import dev.lagotto.introspection.internal.catalog.Members;
import dev.lagotto.introspection.internal.catalog.NodeDriver;
import dev.lagotto.introspection.internal.catalog.UncachedVersions;
import dev.lagotto.introspection.internal.host.Mount;
import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.internal.input.Inputs;
import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.input.JavaText;
import dev.lagotto.verifier.internal.outcome.Capture;
import dev.lagotto.verifier.internal.state.StateReader;
import dev.lagotto.verifier.internal.subject.Step;
import dev.lagotto.verifier.internal.subject.Subject;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A node, with its inputs and the world around it. */
public final class NodeSubject implements Subject<NodeSpecimen> {
    final Settings settings;
    final Inputs inputs;
    final Contexts contexts;
    final StateReader reader;
    final CallOutcomes outcomes;
    final Call call;

    boolean reentered;

    private final Capture capture;
    private final @Nullable RootNode[] roots = new RootNode[2];
    private final BitSet collections = new BitSet();
    private long collectionsRun;
    private @Nullable Node uncached;
    private @Nullable String name;

    public NodeSubject(Settings settings, Inputs inputs, Contexts contexts) {
        this.settings = settings;
        this.inputs = inputs;
        this.contexts = contexts;
        this.reader = new StateReader(settings.source);
        this.call = callOf(settings);
        Set<Object> given = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Object constant : inputs.constants()) {
            given.add(constant);
            reader.share(constant);
        }
        this.capture = Capture.keeping(given::contains);
        this.outcomes = new CallOutcomes(settings, capture);
        for (int i = 0; i < settings.events.size(); i++) {
            collections.set(i, settings.events.get(i).name().equals(Settings.COLLECTION));
        }
    }

    private static Call callOf(Settings settings) {
        NodeDriver driver = settings.source.driver();
        Call own = settings.call;
        if (driver == null) {
            return Objects.requireNonNull(own);
        } else if (own != null) {
            return (node, arguments) -> driver.feeding(arguments, () -> unchecked(own, node, arguments));
        }
        return (node, arguments) -> {
            VirtualFrame frame = driver.frameFor((Node) node, arguments);
            Object result = driver.execute((Node) node, frame, arguments);
            return frame == null ? result : new CallOutcomes.InFrame(result, frame);
        };
    }

    static @Nullable Object unchecked(Call call, Object receiver, @Nullable Object[] arguments) {
        try {
            return call.apply(receiver, arguments);
        } catch (Exception e) {
            throw Members.unchecked(e);
        }
    }

    @Override
    public String name() {
        if (name == null) {
            NodeDriver driver = settings.source.driver();
            name = (driver != null ? driver.nodeClass() : GeneratedClasses.declaredClass(fresh().executed()))
                    .getSimpleName();
        }
        return name;
    }

    @Override
    public int inputs() {
        return inputs.size();
    }

    @Override
    public NodeSpecimen fresh() {
        return new NodeSpecimen(this, 0, false);
    }

    @Override
    public NodeSpecimen standard(int context) {
        return new NodeSpecimen(this, context, true);
    }

    @Override
    public String show(int step) {
        return switch (step) {
            case Step.COPY -> "make a deepCopy(), and go on with it";
            case Step.SWITCH_NODE -> "switch between copy and original";
            case Step.SWITCH_CONTEXT -> "switch to the other context";
            case Step.UNCACHED -> "go on with the uncached version";
            default -> step < 0 ? "event: " + eventOf(step).name() : JavaText.show(inputs.given(step));
        };
    }

    @Override
    public @Nullable String whyNot(Check check) {
        if (check == Check.UNCACHED && findUncached() == null) {
            return "the node has no uncached version";
        } else if (check == Check.COPIES && isBytecodeRoot(fresh().node())) {
            return "a Bytecode DSL root is never copied with deepCopy()";
        }
        return null;
    }

    private static boolean isBytecodeRoot(Node node) {
        return node instanceof RootNode
                && Arrays.stream(node.getClass().getMethods())
                        .anyMatch(method -> method.getName().equals("getBytecodeNode"));
    }

    @Override
    public World world() {
        if (!settings.resets.isEmpty()) {
            return World.RESETTABLE;
        }
        return collections.cardinality() == settings.events.size() ? World.CONSTANT : World.CHANGING;
    }

    @Override
    public void reset() {
        try {
            settings.resets.forEach(Runnable::run);
        } catch (RuntimeException e) {
            throw new MisuseException("The function given to resettingWith threw " + e + ".", e);
        }
    }

    public Event eventOf(int step) {
        return settings.events.get(Step.event(step));
    }

    /** Runs the user's events, to learn which of them collect garbage. Returns how many do. */
    public int probeEvents() {
        for (int i = 0; i < settings.events.size(); i++) {
            if (!collections.get(i)) {
                reset();
                collections.set(i, settings.events.get(i).collectsGarbage());
            }
        }
        return collections.cardinality();
    }

    /** Whether some value has run a node again. */
    public boolean wasReentered() {
        return reentered;
    }

    /** The steps of the events that collect garbage, or of all others. */
    public int[] events(boolean collecting) {
        IntList steps = new IntList();
        for (int i = 0; i < settings.events.size(); i++) {
            if (collections.get(i) == collecting) {
                steps.add(Step.event(i));
            }
        }
        return steps.toArray();
    }

    public boolean isCollection(int step) {
        return Step.isEvent(step) && collections.get(Step.event(step));
    }

    public long collectionsRun() {
        return collectionsRun;
    }

    public StateReader reader() {
        return reader;
    }

    public Capture capture() {
        return capture;
    }

    public CallOutcomes outcomes() {
        return outcomes;
    }

    public Contexts contexts() {
        return contexts;
    }

    void happen(int step) {
        collectionsRun += isCollection(step) ? 1 : 0;
        eventOf(step).run();
        outcomes.dropObservations();
    }

    /** Nodes that take a frame get a root, and so a frame descriptor, of their own. */
    RootNode root(int context) {
        NodeDriver driver = settings.source.driver();
        if (driver != null && driver.takesFrame()) {
            return NodeDriver.newRoot();
        }
        RootNode root = roots[context];
        if (root == null) {
            root = Mount.newRoot();
            roots[context] = root;
        }
        return root;
    }

    Node uncached() {
        Node found = findUncached();
        if (found == null) {
            throw new MisuseException("The node has no uncached version. Name one with withUncached(node).");
        }
        return found;
    }

    private @Nullable Node findUncached() {
        if (uncached == null) {
            uncached = settings.uncached;
        }
        if (uncached == null) {
            NodeDriver driver = settings.source.driver();
            Node node = fresh().executed();
            uncached = driver == null ? UncachedVersions.of(node) : driver.uncached(node);
        }
        return uncached;
    }
}
