package dev.lagotto.introspection;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.access.Instructions;
import dev.lagotto.introspection.internal.engine.EngineRoots;
import dev.lagotto.introspection.internal.engine.RootLedger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/**
 * The state of every DSL node in a tree or a whole program, inlined and cached nodes too. It is immutable, and taking
 * one changes no node. While other threads execute, nodes are read one after another, not at one instant.
 */
public final class TreeSnapshot {
    private final Origin origin;

    private final List<TreeFilter> selections;
    private final List<NodeSnapshot> nodes;
    private final List<Place> handWritten;
    private final List<Place> bytecodeNodes;

    /**
     * What was read.
     *
     * @param subject a {@link Node} or a {@link Context}
     * @param isWhole whether no root that ran is missing
     * @param laterRoots keeps what a context loads afterwards, so that a comparison with this snapshot misses nothing
     */
    private record Origin(
            Object subject, boolean isWhole, @Nullable Object laterRoots) {}

    private TreeSnapshot(
            Origin origin,
            List<TreeFilter> selections,
            List<NodeSnapshot> nodes,
            List<Place> handWritten,
            List<Place> bytecodeNodes) {
        this.origin = origin;
        this.selections = selections;
        this.nodes = Collections.unmodifiableList(nodes);
        this.handWritten = handWritten;
        this.bytecodeNodes = bytecodeNodes;
    }

    /**
     * {@return the DSL nodes at and below a node}
     *
     * @param node any node, such as a root
     */
    public static TreeSnapshot of(Node node) {
        return take(given(node, "node"));
    }

    /**
     * {@return the DSL nodes of a call target's root, but not of the targets that it calls}
     *
     * @param target the call target of a root
     */
    public static TreeSnapshot of(CallTarget target) {
        if (given(target, "call target") instanceof RootCallTarget root) {
            return take(root.getRootNode());
        }
        throw new MisuseException(
                target.getClass().getName() + " has no root node; pass the result of RootNode.getCallTarget()");
    }

    /**
     * {@return the DSL nodes of every live root that the context's engine has loaded, builtins too} While you
     * have the snapshot, it keeps the roots alive that the engine loads after it.
     *
     * @param context any context; if it shares its engine, the roots of the other contexts are included
     */
    public static TreeSnapshot of(Context context) {
        return take(given(context, "context"));
    }

    /**
     * Keeps the guest code of a context alive. An engine lets a script go once it has run, and a snapshot that lacks one
     * cannot show that something is absent. Call this before the context runs anything.
     *
     * @param context any context
     * @return the hold, to be closed when the checks are done
     */
    public static HeldProgram hold(Context context) {
        return new HeldProgram(EngineRoots.ledgerOf(given(context, "context")).hold(context));
    }

    private static TreeSnapshot take(Object subject) {
        if (subject instanceof Context context) {
            RootLedger.Reading engine = EngineRoots.ledgerOf(context).read(context);
            return take(new Origin(subject, engine.isWhole(), engine.later()), engine.roots());
        }
        return take(new Origin(subject, true, null), List.of((Node) subject));
    }

    private static TreeSnapshot take(Origin origin, List<? extends Node> tops) {
        TreeWalk walk = new TreeWalk(tops);
        return new TreeSnapshot(origin, List.of(), walk.nodes, walk.handWritten, walk.bytecodeNodes);
    }

    /** {@return each selected DSL node once, with parents before their children} */
    public List<NodeSnapshot> nodes() {
        return nodes;
    }

    /** {@return the selected nodes that the DSL did not generate; {@link #where} does not narrow them} */
    public List<Node> handWrittenNodes() {
        return handWritten.stream().map(place -> place.node).toList();
    }

    /**
     * {@return the nodes of a class or its subclasses}
     *
     * @param type a node class, a library's receiver class, or a Bytecode DSL operation
     */
    public TreeSnapshot ofClass(Class<?> type) {
        return select(TreeFilter.ofClass(given(type, "class").getSimpleName(), type::isAssignableFrom));
    }

    /**
     * {@return the nodes of a class or its subclasses}
     *
     * @param name the simple, qualified or binary name of the class
     */
    public TreeSnapshot ofClass(String name) {
        return select(TreeFilter.ofClass(given(name, "class name"), type -> TreeFilter.isOrExtends(type, name)));
    }

    /**
     * {@return the nodes of the roots with a name}
     *
     * @param rootName as {@code RootNode.getName()} gives it
     */
    public TreeSnapshot inRoot(String rootName) {
        return select(TreeFilter.inRoot(given(rootName, "root name")));
    }

    /**
     * {@return the nodes whose guest source starts on a line, in any source}
     *
     * @param line counted from 1
     */
    public TreeSnapshot atLine(int line) {
        return select(TreeFilter.atLine("on line " + line, name -> true, line));
    }

    /**
     * {@return the nodes whose guest source starts on a line of one source}
     *
     * @param sourceName as {@code Source.getName()} gives it
     * @param line counted from 1
     */
    public TreeSnapshot atLine(String sourceName, int line) {
        return select(TreeFilter.atLine(
                "on line " + line + " of " + sourceName, given(sourceName, "source name")::equals, line));
    }

    /**
     * {@return the nodes that pass a test}
     *
     * @param description words for messages, which follow "DSL nodes"
     * @param test the test
     */
    public TreeSnapshot where(String description, Predicate<NodeSnapshot> test) {
        return select(TreeFilter.where(given(description, "description"), given(test, "test")));
    }

    /** {@return what is selected, such as {@code DSL nodes of class JSAddNode in root fib}} */
    public String selection() {
        return selections.isEmpty()
                ? "all DSL nodes"
                : selections.stream().map(TreeFilter::words).collect(Collectors.joining(" ", "DSL nodes ", ""));
    }

    /** {@return why nodes may be missing, such as a Bytecode DSL root that is still in its uncached tier} */
    public List<String> notes() {
        boolean byLine = selectsByLine();
        List<String> notes = new ArrayList<>();
        for (Place place : bytecodeNodes) {
            if (Instructions.isUncached(place.node)) {
                notes.add(rootOf(place) + " is in the uncached tier: it has no state yet");
            } else if (byLine && !Instructions.hasSourceInformation(place.node)) {
                // First, since it has a fix, and a language may have hundreds of builtins in the uncached tier.
                notes.add(0, withoutSource(place));
            }
        }
        return Collections.unmodifiableList(notes);
    }

    /**
     * {@return why a node that belongs to the selection may be missing from it, with the fix} If there is a reason, the
     * snapshot cannot show that something is absent, or true of every node, and assertions refuse to conclude so.
     */
    public Optional<String> whyIncomplete() {
        if (!origin.isWhole()) {
            return Optional.of(
                    "the garbage collector may have taken guest code that ran in this context. Call"
                            + " TreeSnapshot.hold(context) before the context runs anything, or let @ContextUnderTest start it");
        }
        if (selectsByLine()) {
            for (Place place : bytecodeNodes) {
                if (!Instructions.isUncached(place.node) && !Instructions.hasSourceInformation(place.node)) {
                    return Optional.of(withoutSource(place) + ", or leave it out with inRoot");
                }
            }
        }
        return Optional.empty();
    }

    /**
     * {@return whether the selection by class leaves room for a node of a class}
     *
     * @param nodeClass any node class, hand-written ones too
     */
    public boolean canSelect(Class<?> nodeClass) {
        for (TreeFilter selection : selections) {
            if (!selection.classes().test(given(nodeClass, "class"))) {
                return false;
            }
        }
        return true;
    }

    /** {@return a new snapshot of the same tree or program, with the same selection} */
    public TreeSnapshot retake() {
        TreeSnapshot now = take(origin.subject());
        for (TreeFilter selection : selections) {
            now = now.select(selection);
        }
        return now;
    }

    /**
     * {@return what happened to the selected nodes between two snapshots}
     *
     * @param earlier a snapshot of the same tree or program
     */
    public TreeChanges changesSince(TreeSnapshot earlier) {
        return new TreeChanges(given(earlier, "earlier snapshot").nodes, nodes);
    }

    /** The selection and its size. */
    @Override
    public String toString() {
        return selection() + " (" + nodes.size() + ")";
    }

    private TreeSnapshot select(TreeFilter selection) {
        List<TreeFilter> narrower = new ArrayList<>(selections);
        narrower.add(selection);
        return new TreeSnapshot(
                origin,
                narrower,
                nodes.stream().filter(selection.dslNodes()).toList(),
                handWritten.stream().filter(selection.handWritten()).toList(),
                bytecodeNodes.stream().filter(selection.roots()).toList());
    }

    private boolean selectsByLine() {
        return selections.stream().anyMatch(TreeFilter::needsSource);
    }

    private static String withoutSource(Place bytecode) {
        return rootOf(bytecode) + " has no source information; call ensureSourceInformation() on its BytecodeNode";
    }

    private static String rootOf(Place place) {
        String name = place.rootName();
        return name == null ? "an unnamed root" : "root " + name;
    }

    private static <T> T given(@Nullable T argument, String what) {
        if (argument == null) {
            throw new MisuseException("the " + what + " is null; pass one that exists");
        }
        return argument;
    }
}
