package dev.lagotto.junit;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.interop.InteropLibrary;
import dev.lagotto.fixtures.Basics;
import dev.lagotto.fixtures.Libraries;
import dev.lagotto.fixtures.NegateNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportTest {
    @TempDir
    Path directory;

    static class Generic {
        @Test
        void twoValues(
                @NodeUnderTest(name = "negate") NegateNode node,
                @NodeUnderTest(name = "echo") Basics.StatelessNode echo) {
            node.execute(1);
            node.execute(2);
        }
    }

    static class Cached {
        @NodeUnderTest
        NegateNode node;

        @ParameterizedTest(name = "with {0}")
        @ValueSource(ints = {1, 2})
        void oneValue(int value) {
            node.execute(value);
            assertThat(value).isOne();
        }
    }

    static class Warm {
        @Test
        void sameValue(@NodeUnderTest(name = "warm", factory = "warm") NegateNode node) {
            node.execute(1);
        }

        NegateNode warm() {
            NegateNode node = NegateNode.create();
            node.execute(1);
            return node;
        }
    }

    static class Library {
        static final Object RECEIVER = new Libraries.Receiver();

        @NodeUnderTest
        final InteropLibrary library = InteropLibrary.getFactory().create(RECEIVER);

        @Test
        @ExpectSpecializations(active = "ReadMember.doCached")
        void readsAMember() throws Exception {
            library.readMember(RECEIVER, "x");
        }

        @AfterEach
        void runsAfterIt() {}
    }

    @Test
    void publishesWhatEachNodeDid() {
        assertThat(Run.of(Library.class).passes(1).reportEntries().get(0))
                .containsEntry("lagotto.activated", "ReadMember.doCached");
        assertThat(Run.of(Generic.class).passes(1).reportEntries())
                .containsExactly(
                        Map.of(
                                "lagotto.node",
                                "negate (NegateNode)",
                                "lagotto.activated",
                                "doGeneric",
                                "lagotto.replaced",
                                "doInt"),
                        Map.of("lagotto.node", "echo (StatelessNode)", "lagotto.note", "stateless"));
        assertThat(Run.of(Warm.class).passes(1).reportEntries())
                .containsExactly(Map.of(
                        "lagotto.node", "warm (NegateNode)", "lagotto.activated", "none", "lagotto.replaced", "none"));
    }

    @Test
    void leavesOneSummaryHoweverOftenJUnitStarts() throws IOException {
        Path output = directory.resolve("test results");
        Run.of(Generic.class, Map.of("lagotto.output", output.toString()));
        Run.of(Cached.class, Map.of("lagotto.output", output.toString()));
        try (Stream<Path> files = Files.list(output)) {
            List<Path> all = files.toList();
            assertThat(all)
                    .singleElement()
                    .matches(file -> file.getFileName().toString().matches("summary-.+\\.txt"));
            assertThat(all.get(0)).hasContent("""
                    Lagotto summary: 3 tests, 1 failed

                    How many nodes under test ended with each specialization active, replaced or rewritten:

                    dev.lagotto.fixtures.NegateNode   active   replaced   rewritten
                      doInt                                2          1           0
                      doGeneric                            1          0           0

                    dev.lagotto.junit.ReportTest$Cached.oneValue with 1
                      node (NegateNode): activated doInt
                    dev.lagotto.junit.ReportTest$Cached.oneValue with 2  FAILED
                      node (NegateNode): activated doInt
                    dev.lagotto.junit.ReportTest$Generic.twoValues
                      negate (NegateNode): activated doGeneric; replaced doInt
                      echo (StatelessNode): stateless
                    """);
        }
    }

    @Test
    void namesADirectoryThatItCannotWrite() throws IOException {
        Path file = Files.writeString(directory.resolve("file"), "kept");
        assertThat(Run.of(Generic.class, Map.of("lagotto.output", file.toString()))
                        .failures()
                        .values())
                .singleElement()
                .satisfies(failure ->
                        assertThat(failure).hasStackTraceContaining("set the configuration parameter lagotto.output"));
        assertThat(file).hasContent("kept");
    }
}
