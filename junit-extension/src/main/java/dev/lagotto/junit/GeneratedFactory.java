package dev.lagotto.junit;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.access.Reflection;
import dev.lagotto.introspection.internal.catalog.GeneratedClasses;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.platform.commons.support.ReflectionSupport;

/** Makes a node through the {@code create()} that the DSL processor generated for its class. */
final class GeneratedFactory {
    private static final ClassValue<Method> CREATE = new ClassValue<>() {
        @Override
        protected Method computeValue(Class<?> nodeClass) {
            return Reflection.opened(find(nodeClass));
        }
    };

    private GeneratedFactory() {}

    static Object create(Class<?> type, Type genericType) {
        if (type != InlinedNode.class) {
            return Objects.requireNonNull(ReflectionSupport.invokeMethod(CREATE.get(type), null));
        } else if (genericType instanceof ParameterizedType generic
                && generic.getActualTypeArguments()[0] instanceof Class<?> nodeClass) {
            return InlinedNode.create(nodeClass.asSubclass(Node.class));
        }
        throw new MisuseException(
                "the @NodeUnderTest does not say which node to inline; declare it as InlinedNode<YourNode>");
    }

    private static Method find(Class<?> nodeClass) {
        String name = nodeClass.getSimpleName();
        if (!Node.class.isAssignableFrom(nodeClass)) {
            throw new MisuseException("@NodeUnderTest is on a " + nodeClass.getName() + "; put it on a DSL node class");
        }
        List<Method> generated = new ArrayList<>();
        for (Class<?> generatedClass : GeneratedClasses.of(nodeClass)) {
            for (Method method : generatedClass.getDeclaredMethods()) {
                if (isFactory(method, nodeClass)) {
                    generated.add(method);
                }
            }
        }
        for (Method method : generated) {
            if (isPlainCreate(method)) {
                return method;
            }
        }
        for (Method method : nodeClass.getDeclaredMethods()) {
            if (isFactory(method, nodeClass) && isPlainCreate(method)) {
                return method;
            }
        }
        for (Method method : generated) {
            if (method.getName().equals("create")) {
                String parameters = Arrays.stream(method.getParameterTypes())
                        .map(Class::getSimpleName)
                        .collect(Collectors.joining(", "));
                throw new MisuseException(
                        name + " is made by " + method.getDeclaringClass().getSimpleName() + ".create(" + parameters
                                + "). Call that in a method of the test, and name it: @NodeUnderTest(factory = \"new"
                                + name + "\")");
            }
        }
        throw new MisuseException(
                generated.stream().anyMatch(method -> method.getName().equals("inline"))
                        ? name + " can only be inlined; declare the @NodeUnderTest as InlinedNode<" + name + ">"
                        : name
                                + " has no generated create(). Declare the class that has the @Specialization methods, or"
                                + " name a method that makes the node: @NodeUnderTest(factory = \"new" + name + "\")");
    }

    private static boolean isFactory(Method method, Class<?> nodeClass) {
        return Modifier.isStatic(method.getModifiers()) && nodeClass.isAssignableFrom(method.getReturnType());
    }

    private static boolean isPlainCreate(Method method) {
        return method.getName().equals("create") && method.getParameterCount() == 0;
    }
}
