package dev.lagotto.introspection.oracle;

import com.oracle.truffle.api.dsl.UnsupportedSpecializationException;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.WitnessNode;
import dev.lagotto.introspection.NodeSnapshot;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Executes a node of any class loader. */
public final class Driver {
    private Driver() {}

    /** A snapshot taken after the node has executed each value. */
    public static NodeSnapshot after(WitnessNode node, Object... values) {
        for (Object value : values) {
            node.execute(value);
        }
        return NodeSnapshot.of(node);
    }

    /** The node's answer, or null if no specialization takes the value. */
    public static Object execute(Node node, Object value) throws ReflectiveOperationException {
        Method execute = node.getClass().getMethod("execute", Object.class);
        execute.setAccessible(true);
        try {
            return execute.invoke(node, value);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof UnsupportedSpecializationException) {
                return null;
            }
            throw e;
        }
    }
}
