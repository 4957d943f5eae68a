package dev.lagotto.introspection;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.access.EngineRoots;
import dev.lagotto.introspection.internal.access.Instructions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/**
 * The state of every DSL node in a tree or a whole program, inlined and cached nodes too. It is immutable, and taking
 * one changes no node. While other threads execute, nodes are read one after another, not at one instant.
 */
public final class TreeSnapshot {
    /** A {@link Node} or a {@link Context}. */
    private final Object origin;

    private final List<Selection> selections;
    private final List<NodeSnapshot> nodes;
    private final List<Place> handWritten;
    private final List<Place> bytecodeNodes;

    private TreeSnapshot(
            Object origin,
            List<Selection> selections,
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
     * {@return the DSL nodes of every live root that the context's engine has loaded, builtins too}
     *
     * @param context any context; if it shares its engine, the roots of the other contexts are included
     */
    public static TreeSnapshot of(Context context) {
        return take(given(context, "context"));
    }

    private static TreeSnapshot take(Object origin) {
        TreeWalk walk = new TreeWalk(origin instanceof Node node ? List.of(node) : EngineRoots.of((Context) origin));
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
        return select(Selection.ofClass(given(type, "class").getSimpleName(), type::isAssignableFrom));
    }

    /**
     * {@return the nodes of a class or its subclasses}
     *
     * @param name the simple, qualified or binary name of the class
     */
    public TreeSnapshot ofClass(String name) {
        return select(Selection.ofClass(given(name, "class name"), type -> Selection.isOrExtends(type, name)));
    }

    /**
     * {@return the nodes of the roots with a name}
     *
     * @param rootName as {@code RootNode.getName()} gives it
     */
    public TreeSnapshot inRoot(String rootName) {
        return select(Selection.inRoot(given(rootName, "root name")));
    }

    /**
     * {@return the nodes whose guest source starts on a line, in any source}
     *
     * @param line counted from 1
     */
    public TreeSnapshot atLine(int line) {
        return select(Selection.atLine("on line " + line, name -> true, line));
    }

    /**
     * {@return the nodes whose guest source starts on a line of one source}
     *
     * @param sourceName as {@code Source.getName()} gives it
     * @param line counted from 1
     */
    public TreeSnapshot atLine(String sourceName, int line) {
        return select(Selection.atLine(
                "on line " + line + " of " + sourceName, given(sourceName, "source name")::equals, line));
    }

    /**
     * {@return the nodes that pass a test}
     *
     * @param description words for messages, which follow "DSL nodes"
     * @param test the test
     */
    public TreeSnapshot where(String description, Predicate<NodeSnapshot> test) {
        return select(Selection.where(given(description, "description"), given(test, "test")));
    }

    /** {@return what is selected, such as {@code DSL nodes of class JSAddNode in root fib}} */
    public String selection() {
        return selections.isEmpty()
                ? "all DSL nodes"
                : selections.stream().map(Selection::words).collect(Collectors.joining(" ", "DSL nodes ", ""));
    }

    /** {@return why nodes may be missing, such as a Bytecode DSL root that is still in its uncached tier} */
    public List<String> notes() {
        boolean byLine = selections.stream().anyMatch(Selection::needsSource);
        List<String> notes = new ArrayList<>();
        for (Place place : bytecodeNodes) {
            if (Instructions.isUncached(place.node)) {
                notes.add(rootOf(place) + " is in the uncached tier: it has no state yet");
            } else if (byLine && !Instructions.hasSourceInformation(place.node)) {
                notes.add(rootOf(place)
                        + " has no source information; call ensureSourceInformation() on its BytecodeNode");
            }
        }
        return Collections.unmodifiableList(notes);
    }

    /** {@return a new snapshot of the same tree or program, with the same selection} */
    public TreeSnapshot retake() {
        TreeSnapshot now = take(origin);
        for (Selection selection : selections) {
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

    private TreeSnapshot select(Selection selection) {
        List<Selection> narrower = new ArrayList<>(selections);
        narrower.add(selection);
        return new TreeSnapshot(
                origin,
                narrower,
                nodes.stream().filter(selection.dslNodes()).toList(),
                handWritten.stream().filter(selection.handWritten()).toList(),
                bytecodeNodes.stream().filter(selection.roots()).toList());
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
