package dev.lagotto.introspection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.Key;
import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.fixtures.Rewrites.IdleReplacerNode;
import dev.lagotto.fixtures.WitnessNode;
import dev.lagotto.introspection.oracle.Driver;
import dev.lagotto.introspection.oracle.Dump;
import dev.lagotto.introspection.oracle.FixtureLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Generated code as a future Truffle might write it. Lagotto must read it right, or refuse. */
class UnrecognisedCodeTest {
    @TempDir
    Path directory;

    /** Each edit keeps the length of a name in the constant pool, and so leaves working classes. */
    @ParameterizedTest
    @CsvSource({
        "state_0_, flags_0_",
        "state_1_, flags_1_",
        "executeAndSpecialize, respecializeSlowPath",
        "next_, link_",
        "_cache, _chain",
        "Gen$Inlined, Gen$InHosts",
        "$CachedData, $CacheEntry",
        "fallbackGuard_, matchesNoOther"
    })
    void aRenamingIsReadRightOrRefused(String from, String to) throws Exception {
        FixtureLoader future = renaming(from, to);
        for (Class<? extends WitnessNode> fixture : Fixtures.witnessClasses()) {
            Node reference = Fixtures.create(fixture);
            Node node = future.create(fixture);
            for (Object value : List.of(1, 2, 33, new Key("key"), "a", Integer.MAX_VALUE)) {
                assertThat(Driver.execute(node, value)).isEqualTo(Driver.execute(reference, value));
                assertSameOrRefused(node, reference, snapshot -> snapshot.active());
                assertSameOrRefused(
                        node,
                        reference,
                        snapshot -> snapshot.specializations().stream()
                                .map(SpecializationState::instances)
                                .toList());
                assertSameOrRefused(node, reference, Dump::of);
            }
        }
    }

    @Test
    void anUnmarkedNodeIsRefusedWithItsClassTheVersionAndTheWayOut() throws Exception {
        Node node = renaming("state_0_", "flags_0_").create(NegateNode.class);
        assertThat(NodeSnapshot.canRead(node)).isFalse();
        assertThatExceptionOfType(MisuseException.class)
                .isThrownBy(() -> TreeSnapshot.of(node))
                .withMessageMatching(
                        "cannot read dev.lagotto.fixtures.NegateNodeGen: its generated code is not recognised on Truffle 2\\d\\.\\S+ \\(.+\\)\\. "
                                + "Use a Lagotto release that supports this Truffle\\. Until then, a node marked @Introspectable still tells which specializations are active");
    }

    @Test
    void aMarkedNodeGivesWhatIntrospectionGetsRight() throws Exception {
        Node node = renaming("state_0_", "flags_0_").create(IdleReplacerNode.class);
        Driver.execute(node, Integer.MAX_VALUE);
        NodeSnapshot snapshot = NodeSnapshot.of(node);
        assertThat(snapshot.active()).containsExactly("doWide");
        assertThatExceptionOfType(MisuseException.class)
                .isThrownBy(snapshot.specialization("doExact")::isRewritten)
                .withMessageStartingWith("cannot tell whether doExact was rewritten");
        assertThat(snapshot.toString()).contains("doWide");
    }

    @Test
    void aClassWithoutAClassFileIsRefused() throws Exception {
        FixtureLoader loader = renaming("", "");
        Node node = loader.create(NegateNode.class);
        Files.delete(directory.resolve("dev/lagotto/fixtures/NegateNode.class"));
        assertThat(NodeSnapshot.whyUnreadable(node))
                .get()
                .asString()
                .contains("the class file of dev.lagotto.fixtures.NegateNode was not found");
    }

    private static void assertSameOrRefused(Node node, Node reference, Function<NodeSnapshot, Object> question) {
        Object answer;
        try {
            answer = question.apply(NodeSnapshot.of(node));
        } catch (MisuseException refusal) {
            assertThat(refusal).hasMessageContaining("not recognised");
            return;
        }
        assertThat(withoutGeneratedNames(answer))
                .as(reference.getClass().getName())
                .isEqualTo(withoutGeneratedNames(question.apply(NodeSnapshot.of(reference))));
    }

    private static String withoutGeneratedNames(Object answer) {
        return answer.toString().replaceAll("Gen\\$\\w+", "Gen");
    }

    private FixtureLoader renaming(String from, String to) throws Exception {
        Path built = Path.of(
                Key.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (var jar = Files.isDirectory(built) ? null : FileSystems.newFileSystem(built)) {
            Path root = jar == null ? built : jar.getPath("/");
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file :
                        files.filter(path -> path.toString().endsWith(".class")).toList()) {
                    Path copy =
                            directory.resolve(root.relativize(file).toString().replace(from, to));
                    Files.createDirectories(copy.getParent());
                    Files.writeString(
                            copy,
                            Files.readString(file, StandardCharsets.ISO_8859_1).replace(from, to),
                            StandardCharsets.ISO_8859_1);
                }
            }
        }
        return FixtureLoader.of(directory);
    }
}
