package dev.lagotto.junit;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.assertions.DrivenNode;
import dev.lagotto.assertions.internal.Drivers;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.catalog.Factories;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.junit.platform.commons.support.ReflectionSupport;

/** Makes a node through what the DSL processor generated for its class. */
final class GeneratedFactory {
    private static final ClassValue<Optional<Method>> PLAIN = new ClassValue<>() {
        @Override
        protected Optional<Method> computeValue(Class<?> nodeClass) {
            if (!Node.class.isAssignableFrom(nodeClass)) {
                throw new MisuseException(
                        "@NodeUnderTest is on a " + nodeClass.getName() + "; put it on a DSL node class");
            }
            Method plain = Factories.plain(nodeClass);
            if (plain == null) {
                requireFactoryOfChildren(nodeClass);
            }
            return Optional.ofNullable(plain);
        }
    };

    private GeneratedFactory() {}

    static Object create(Class<?> type, Type genericType) {
        if (type == InlinedNode.class) {
            return InlinedNode.create(nodeClassIn(type, genericType));
        } else if (type == DrivenNode.class) {
            return DrivenNode.create(nodeClassIn(type, genericType));
        }
        Method plain = PLAIN.get(type).orElse(null);
        return plain == null
                ? Drivers.of(type).make()
                : Objects.requireNonNull(ReflectionSupport.invokeMethod(plain, null));
    }

    private static Class<? extends Node> nodeClassIn(Class<?> wrapper, Type genericType) {
        if (genericType instanceof ParameterizedType generic
                && generic.getActualTypeArguments()[0] instanceof Class<?> nodeClass) {
            return nodeClass.asSubclass(Node.class);
        }
        throw new MisuseException("the @NodeUnderTest does not say which node it is of; declare it as "
                + wrapper.getSimpleName() + "<YourNode>");
    }

    private static void requireFactoryOfChildren(Class<?> nodeClass) {
        String name = nodeClass.getSimpleName();
        String useFactory = "@NodeUnderTest(factory = \"new" + name + "\")";
        Method needsConstants = Drivers.factoryThatNeedsConstants(nodeClass);
        List<String> generated =
                Factories.generated(nodeClass).stream().map(Method::getName).toList();
        if (needsConstants != null) {
            throw new MisuseException(name + " is made by " + Factories.describe(needsConstants)
                    + ". Call that in a method of the test, and name it: " + useFactory);
        } else if (!generated.contains("create")) {
            throw new MisuseException(
                    generated.contains("inline")
                            ? name + " can only be inlined; declare the @NodeUnderTest as InlinedNode<" + name + ">"
                            : name + " has no generated create(). Declare the class that has the @Specialization"
                                    + " methods, or name a method that makes the node: " + useFactory);
        }
    }
}
