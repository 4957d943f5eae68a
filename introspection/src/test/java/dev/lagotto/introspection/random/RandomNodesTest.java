package dev.lagotto.introspection.random;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.oracle.Driver;
import dev.lagotto.introspection.oracle.Inputs;
import dev.lagotto.introspection.oracle.Javac;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Node declarations that nobody chose, compiled by the real processor and driven with random inputs. */
class RandomNodesTest {
    private static final long FIRST_SEED = Long.getLong("lagotto.random.first", 0);
    private static final int NODES = Integer.getInteger("lagotto.random.nodes", 48);

    /** Enough looks at each class that it is read by reflection first and by its generated accessor later. */
    private static final int HISTORIES = 25;

    private static final int STEPS = 16;

    @TestFactory
    Stream<DynamicTest> snapshotsAgreeWithTheWitness(@TempDir Path directory) throws IOException {
        List<RandomNode> nodes = LongStream.range(FIRST_SEED, FIRST_SEED + NODES)
                .mapToObj(RandomNode::draw)
                .toList();
        for (RandomNode node : nodes) {
            Files.writeString(directory.resolve(node.name() + ".java"), node.source());
        }
        Javac.compile(directory, "-g");
        ClassLoader loader = new URLClassLoader(
                new URL[] {directory.toUri().toURL()}, getClass().getClassLoader());
        return nodes.stream()
                .map(node -> dynamicTest(node.name(), () -> {
                    Method create = loader.loadClass(node.factoryName()).getMethod("create");
                    create.setAccessible(true);
                    for (int history = 0; history < HISTORIES; history++) {
                        drive(
                                node,
                                adopt((Node) create.invoke(null)),
                                new Inputs(31L * node.name().hashCode() + history));
                    }
                }));
    }

    private static void drive(RandomNode declaration, Node node, Inputs inputs) throws ReflectiveOperationException {
        ExpectedState expected = new ExpectedState(declaration);
        List<Script.Attempt> history = new ArrayList<>();
        for (int step = 0; step < STEPS; step++) {
            Driver.execute(node, inputs.next());
            inputs.age();
            List<Script.Attempt> attempts = Script.drainAttempts();
            attempts.forEach(expected::apply);
            history.addAll(attempts);
            NodeSnapshot outer = NodeSnapshot.of(node);
            NodeSnapshot snapshot = declaration.isInlined() ? outer.cachedNode("doAny", "inlined") : outer;
            try {
                expected.check(snapshot);
            } catch (AssertionError e) {
                throw new AssertionError(
                        "%s%nafter %s%n%s%n%s".formatted(e.getMessage(), history, snapshot, declaration.source()), e);
            }
        }
    }
}
