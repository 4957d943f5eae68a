package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.NodeSnapshot;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Links each decoded layout to its loaded class, and reads an instance on which no constructor ran. */
final class SweepOfBlankNodes {
    /** An eighth of the classes get these, to keep the sweep short. */
    private static final int LOOKS_FOR_AN_ACCESSOR = 21_000;

    private SweepOfBlankNodes() {}

    static List<String> faults(Collection<String> internalNames) throws ReflectiveOperationException {
        Field singleton = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        singleton.setAccessible(true);
        Object unsafe = singleton.get(null);
        Method allocate = unsafe.getClass().getMethod("allocateInstance", Class.class);
        List<String> faults = new ArrayList<>();
        for (String name : internalNames) {
            // The state of these is in a host or an instruction.
            if (!name.endsWith("$Inlined") && !name.endsWith("_Node")) {
                try {
                    assertFresh(
                            (Node) allocate.invoke(unsafe, Class.forName(name.replace('/', '.'))),
                            name.hashCode() % 8 == 0 ? LOOKS_FOR_AN_ACCESSOR : 1);
                } catch (RuntimeException | AssertionError e) {
                    faults.add(name + ": " + e);
                }
            }
        }
        return faults;
    }

    private static void assertFresh(Node node, int looks) {
        NodeSnapshot first = NodeSnapshot.of(node);
        assertThat(first.morphism()).isIn(Morphism.UNINITIALIZED, Morphism.STATELESS);
        NodeSnapshot last = first;
        for (int look = 0; look < looks; look++) {
            last = NodeSnapshot.of(node);
        }
        assertThat(last).hasToString(first.toString());
    }
}
