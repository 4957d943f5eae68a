package dev.lagotto.assertions.internal;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.catalog.Factories;
import dev.lagotto.introspection.internal.catalog.NodeDriver;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The verifier's drivers, for unit tests. A search may make up a node's constants; a test has to say what it tests. */
public final class Drivers {
    private static final ClassValue<NodeDriver> WITHOUT_CONSTANTS = new ClassValue<>() {
        @Override
        protected NodeDriver computeValue(Class<?> nodeClass) {
            Method factory = factoryThatNeedsConstants(nodeClass);
            if (factory != null) {
                throw new MisuseException(
                        nodeClass.getSimpleName() + " is made by " + Factories.describe(factory)
                                + ". Pass the arguments that are not children: DrivenNode.create("
                                + nodeClass.getSimpleName()
                                + ".class, ...). For a @NodeUnderTest, do that in a method of the test, and name it as factory.");
            }
            return NodeDriver.of(nodeClass);
        }
    };

    private Drivers() {}

    /** Refuses to make up constants. */
    public static NodeDriver of(Class<?> nodeClass, @Nullable Object... constants) {
        return constants.length == 0 ? WITHOUT_CONSTANTS.get(nodeClass) : NodeDriver.of(nodeClass, constants);
    }

    /** A generated {@code create}, if there is no way to make the node from children alone. */
    public static @Nullable Method factoryThatNeedsConstants(Class<?> nodeClass) {
        List<Method> factories = Factories.generated(nodeClass).stream()
                .filter(method -> method.getName().equals("create"))
                .toList();
        boolean needsNone = factories.isEmpty()
                || Factories.plain(nodeClass) != null
                || factories.stream()
                        .anyMatch(method ->
                                Arrays.stream(method.getParameterTypes()).allMatch(Drivers::isChild));
        return needsNone ? null : factories.get(0);
    }

    private static boolean isChild(Class<?> parameter) {
        return Node.class.isAssignableFrom(parameter.isArray() ? parameter.getComponentType() : parameter);
    }
}
