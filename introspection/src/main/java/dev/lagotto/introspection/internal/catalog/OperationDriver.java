package dev.lagotto.introspection.internal.catalog;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.reflect.Reflection;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Drives a Bytecode DSL operation in a root that returns it, applied to the root's arguments. It goes by reflection,
 * since not every Truffle has that DSL.
 */
final class OperationDriver extends NodeDriver {
    private static final String API = "com.oracle.truffle.api.bytecode.";
    private static final int STAY_UNCACHED = Integer.MIN_VALUE;

    private final Class<?> operation;
    private final Method create;
    private final Method begin;
    private final @Nullable Method end;
    private final Constants language;
    private final Constants constants;
    private final Object parser;
    private final int arity;
    private final boolean isVoid;

    private OperationDriver(
            Class<?> operation, Class<?> root, Method begin, @Nullable Object[] given, Signature signature) {
        this.operation = operation;
        this.create = Reflection.opened(Objects.requireNonNull(method(root, "create")));
        this.begin = Reflection.opened(begin);
        this.end = method(begin.getDeclaringClass(), begin.getName().replaceFirst("^(begin|emit)", "end"));
        List<Class<?>> types = new ArrayList<>(Arrays.asList(begin.getParameterTypes()));
        types.addAll(end == null ? List.of() : Arrays.asList(end.getParameterTypes()));
        this.language =
                new Constants(Factories.describe(create), List.of(create.getParameterTypes()[0]), new Object[0]);
        this.constants = new Constants(Factories.describe(begin), types, given);
        this.arity = end == null ? 0 : signature.operands() - types.size();
        this.isVoid = signature.isVoid();
        Class<?>[] parameters = create.getParameterTypes();
        this.parser = Proxy.newProxyInstance(
                parameters[2].getClassLoader(), new Class<?>[] {parameters[2]}, (proxy, method, arguments) -> {
                    build(arguments[0]);
                    return null;
                });
        if (!constants.fit()) {
            throw new MisuseException(
                    "the given constants are not the constant operands of " + operation.getSimpleName());
        }
    }

    /** Null if the class is no operation of the root that encloses it, or that the constants start with. */
    static @Nullable OperationDriver find(Class<?> operation, @Nullable Object[] constants) {
        boolean rootIsGiven =
                constants.length > 0 && constants[0] instanceof Class<?> type && RootNode.class.isAssignableFrom(type);
        Class<?> root = rootIsGiven ? (Class<?>) constants[0] : operation.getEnclosingClass();
        if (root == null || !RootNode.class.isAssignableFrom(root)) {
            return null;
        }
        String name = root.getName().substring(0, root.getName().lastIndexOf('.') + 1) + root.getSimpleName() + "Gen";
        Class<?> generated = GeneratedClasses.load(name, root.getClassLoader());
        Class<?> builder = GeneratedClasses.load(name + "$Builder", root.getClassLoader());
        if (generated == null || builder == null) {
            return null;
        }
        for (Class<?> nested : generated.getDeclaredClasses()) {
            GeneratedClass node = nested.getSimpleName().endsWith("_Node") ? GeneratedClasses.describe(nested) : null;
            if (node != null && node.declaration().className().equals(operation.getName())) {
                String own = nested.getSimpleName().replaceFirst("_Node$", "");
                Method begin = method(builder, "begin" + own);
                begin = begin != null ? begin : method(builder, "emit" + own);
                if (begin != null) {
                    @Nullable Object[] rest = Arrays.copyOfRange(constants, rootIsGiven ? 1 : 0, constants.length);
                    return new OperationDriver(operation, generated, begin, rest, Signature.of(List.of(node)));
                }
            }
        }
        return null;
    }

    private static @Nullable Method method(Class<?> type, String name) {
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method -> method.getName().equals(name))
                .findFirst()
                .orElse(null);
    }

    @Override
    public Class<?> nodeClass() {
        return operation;
    }

    @Override
    public List<Class<?>> operandTypes() {
        return Collections.nCopies(arity, Object.class);
    }

    @Override
    public boolean takesAnyArity() {
        return false;
    }

    @Override
    public boolean hasChildren() {
        return false;
    }

    @Override
    public Node make() {
        return root(0);
    }

    @Override
    public @Nullable Node uncached(Node node) {
        Node root = root(STAY_UNCACHED);
        return String.valueOf(api("BytecodeNode", "getTier", bytecodeOf(root))).equals("UNCACHED") ? root : null;
    }

    @Override
    public @Nullable Object execute(Node node, @Nullable VirtualFrame frame, @Nullable Object[] operands) {
        return ((RootNode) node).getCallTarget().call(operands.clone());
    }

    @Override
    public String describe() {
        return "a root that returns " + Factories.describe(begin) + constants.describe();
    }

    private Node root(int uncachedThreshold) {
        Class<?>[] parameters = create.getParameterTypes();
        Object roots = Objects.requireNonNull(
                Members.call(create, null, language.values().get(0), defaultConfig(parameters[1]), parser));
        Node root = (Node) Objects.requireNonNull(api("BytecodeRootNodes", "getNode", roots, 0));
        api("BytecodeNode", "setUncachedThreshold", bytecodeOf(root), uncachedThreshold);
        return root;
    }

    private void build(Object builder) {
        List<@Nullable Object> values = constants.values();
        emit(builder, "beginRoot", "beginReturn", "beginBlock");
        Members.call(
                begin, builder, values.subList(0, begin.getParameterCount()).toArray());
        for (int i = 0; i < arity; i++) {
            Members.send(builder, "emitLoadArgument", i);
        }
        if (end != null) {
            Members.call(
                    Reflection.opened(end),
                    builder,
                    values.subList(begin.getParameterCount(), values.size()).toArray());
        }
        if (isVoid) {
            emit(builder, "emitLoadNull");
        }
        emit(builder, "endBlock", "endReturn", "endRoot");
    }

    private static void emit(Object builder, String... methods) {
        for (String method : methods) {
            Members.send(builder, method);
        }
    }

    private static Object defaultConfig(Class<?> config) {
        try {
            return config.getField("DEFAULT").get(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this Truffle has no BytecodeConfig.DEFAULT", e);
        }
    }

    private static Object bytecodeOf(Node root) {
        return Objects.requireNonNull(api("BytecodeRootNode", "getBytecodeNode", root));
    }

    private static @Nullable Object api(String type, String name, Object receiver, Object... arguments) {
        Class<?> owner = Objects.requireNonNull(GeneratedClasses.load(API + type, Node.class.getClassLoader()));
        return Members.call(Objects.requireNonNull(method(owner, name)), receiver, arguments);
    }
}
