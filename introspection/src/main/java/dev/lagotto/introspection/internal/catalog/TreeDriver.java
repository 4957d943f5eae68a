package dev.lagotto.introspection.internal.catalog;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.library.Library;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.reflect.Reflection;
import dev.lagotto.introspection.internal.text.Numbers;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Drives a node of a syntax tree, or its root. */
final class TreeDriver extends NodeDriver {
    private final Class<?> nodeClass;
    private final @Nullable NodeMaker maker;
    private final @Nullable InlinedNode<?> inlined;
    private final ExecuteMethod execute;

    /** The one that takes every operand as a parameter, since an uncached node has no children. */
    private final ExecuteMethod evaluated;

    private final List<Class<?>> operandTypes;

    private TreeDriver(Class<?> nodeClass, @Nullable NodeMaker maker, ExecuteMethod execute, List<ExecuteMethod> all) {
        this.nodeClass = nodeClass;
        this.maker = maker;
        this.inlined = maker == null ? InlinedNode.create(nodeClass.asSubclass(Node.class)) : null;
        this.execute = execute;
        List<Class<?>> types = new ArrayList<>(execute.operandTypes());
        List<Class<?>> children = maker == null ? List.of() : maker.childResults();
        types.addAll(children.subList(Math.min(types.size(), children.size()), children.size()));
        this.operandTypes = List.copyOf(types);
        this.evaluated = all.stream()
                .filter(other -> other.operandTypes().equals(operandTypes))
                .findFirst()
                .orElse(execute);
        Reflection.opened(execute.method());
        Reflection.opened(evaluated.method());
    }

    static TreeDriver find(Class<?> nodeClass, @Nullable Object[] constants) {
        String name = nodeClass.getSimpleName();
        if (!Node.class.isAssignableFrom(nodeClass) || Library.class.isAssignableFrom(nodeClass)) {
            throw new MisuseException(
                    name + " is no node class and no Bytecode DSL operation. A library, and what a class"
                            + " exports, is verified with forLibrary(...); an operation outside its root takes the root's class");
        }
        Map<Class<?>, GeneratedClass> generated = GeneratedClasses.runningCodeOf(nodeClass);
        Signature signature = Signature.of(generated.values());
        List<ExecuteMethod> methods = ExecuteMethod.of(nodeClass, generated.keySet(), signature);
        List<Executable> factories = Factories.all(nodeClass);
        if (factories.isEmpty()
                && Factories.generated(nodeClass).stream()
                        .noneMatch(method -> method.getName().equals("inline"))) {
            throw new MisuseException(name + " has no generated create(...) and no constructor to call; name the class"
                    + " that the DSL generates a cached or inlined node for, which may be a subclass"
                    + (nodeClass.getModule().isNamed()
                            ? ". A test module-info.java hides a generated class that no code mentions"
                            : ""));
        } else if (methods.isEmpty()) {
            throw new MisuseException(name + " has no method whose name starts with execute; say how to execute it");
        } else if (factories.isEmpty()) {
            return new TreeDriver(nodeClass, null, methods.get(0), methods);
        }
        List<NodeMaker> makers = factories.stream()
                .map(factory -> new NodeMaker(factory, signature, constants))
                .sorted(Comparator.comparingInt(NodeMaker::doubt))
                .toList();
        for (NodeMaker maker : makers) {
            for (ExecuteMethod method : maker.whyNot() == null ? methods : List.<ExecuteMethod>of()) {
                int operands = Math.max(
                        maker.childResults().size(), method.operandTypes().size());
                if (operands >= signature.operands()) {
                    return new TreeDriver(nodeClass, maker, method, methods);
                }
            }
        }
        String why = makers.get(0).whyNot();
        throw new MisuseException(
                why != null
                        ? why
                        : "no execute method of " + name + " takes all of its "
                                + Numbers.count(signature.operands(), "operand") + "; say how to make and execute it");
    }

    @Override
    public Class<?> nodeClass() {
        return nodeClass;
    }

    @Override
    public List<Class<?>> operandTypes() {
        return operandTypes;
    }

    @Override
    public boolean takesAnyArity() {
        return operandTypes.isEmpty() && execute.takesFrame();
    }

    @Override
    public boolean hasChildren() {
        return maker != null && !maker.childResults().isEmpty();
    }

    @Override
    public boolean takesFrame() {
        return (execute.takesFrame() || evaluated.takesFrame()) && !goesThroughCallTarget();
    }

    @Override
    public @Nullable InlinedNode<?> inlined() {
        return inlined;
    }

    @Override
    public Node make() {
        return maker != null
                ? maker.make()
                : Objects.requireNonNull(inlined).target().deepCopy();
    }

    @Override
    public @Nullable Object execute(Node node, @Nullable VirtualFrame frame, @Nullable Object[] given) {
        @Nullable Object[] operands = given.clone();
        for (int i = 0; i < operandTypes.size(); i++) {
            if (operandTypes.get(i) == Object[].class && !(operands[i] instanceof Object[])) {
                operands[i] = new Object[] {operands[i]};
            }
        }
        if (goesThroughCallTarget()) {
            return feeding(operands, () -> ((RootNode) node).getCallTarget().call(operands));
        }
        Node receiver = inlined != null && !nodeClass.isInstance(node) ? inlined.node() : node;
        ExecuteMethod method = node.isAdoptable() || node instanceof RootNode ? execute : evaluated;
        return feeding(operands, () -> method.call(receiver, frame, node, operands));
    }

    private boolean goesThroughCallTarget() {
        return RootNode.class.isAssignableFrom(nodeClass)
                && execute.method().getDeclaringClass().isAssignableFrom(RootNode.class);
    }

    @Override
    public String describe() {
        return (maker == null ? "inlined" : maker.describe()) + ", then " + Factories.describe(execute.method());
    }
}
