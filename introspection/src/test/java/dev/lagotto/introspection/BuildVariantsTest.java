package dev.lagotto.introspection;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.dsl.Introspection;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.Key;
import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.fixtures.WitnessNode;
import dev.lagotto.introspection.oracle.Build;
import dev.lagotto.introspection.oracle.Driver;
import dev.lagotto.introspection.oracle.Dump;
import dev.lagotto.introspection.oracle.FixtureLoader;
import dev.lagotto.introspection.oracle.Inputs;
import dev.lagotto.introspection.oracle.Javac;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.runtime.LoggerRuntime;
import org.jacoco.core.runtime.RuntimeData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** However the fixtures were built, equal inputs give equal snapshots. */
class BuildVariantsTest {
    @TempDir
    Path directory;

    @Test
    void withTheStatisticsFlag() throws Exception {
        copySources(UnaryOperator.identity());
        Javac.compile(directory, "-g", "-Atruffle.dsl.GenerateSpecializationStatistics=true");
        assertThat(directory.resolve("dev/lagotto/fixtures/NegateNodeGen.java"))
                .content()
                .contains("statistics_");
        assertSameSnapshots(FixtureLoader.of(directory));
    }

    @Test
    void withOnlyTheSlowPath() throws Exception {
        copySources(UnaryOperator.identity());
        Javac.compile(directory, "-g", "-Atruffle.dsl.GenerateSlowPathOnly=true");
        FixtureLoader loader = FixtureLoader.of(directory);
        for (Class<? extends WitnessNode> fixture : Fixtures.witnessClasses()) {
            Node node = loader.create(fixture);
            Inputs inputs = new Inputs(0);
            for (int step = 0; step < 10; step++) {
                Driver.execute(node, inputs.next());
            }
            List<SpecializationState> all = NodeSnapshot.of(node).specializations();
            for (SpecializationState state : all) {
                boolean replaced =
                        all.stream().anyMatch(other -> other.replaces().contains(state.name()));
                assertThat(state.isDropped()).as("%s of %s", state, fixture).isEqualTo(replaced);
            }
        }
        Node negate = loader.create(NegateNode.class);
        Driver.execute(negate, 1);
        assertThat(NodeSnapshot.of(negate).morphism()).isNotEqualTo(Morphism.MEGAMORPHIC);
        assertThat(NodeSnapshot.of(negate).specializations())
                .extracting(SpecializationState::status)
                .startsWith("dropped by GenerateSlowPathOnly");
    }

    @Test
    void withoutDebugInformationOrIntrospectable() throws Exception {
        copySources(source -> source.replaceAll("(?m)^ *@Introspectable$", ""));
        Javac.compile(directory, "-g:none");
        FixtureLoader loader = FixtureLoader.of(directory);
        assertThat(Introspection.isIntrospectable(loader.create(KindNode.class)))
                .isFalse();
        // Names come from fields now. A cached enum and an argument have none, and a shared value has that of its
        // group.
        assertSameSnapshots(
                loader,
                dump -> dump.replaceAll("\\w+=(NEGATIVE|ZERO|POSITIVE)", "$1")
                        .replace(" seen=", " cachedValue=")
                        .replace("{arg0=", "{value="));
    }

    @Test
    void instrumentedByJacocoWhileLoading() throws Exception {
        LoggerRuntime runtime = new LoggerRuntime();
        runtime.startup(new RuntimeData());
        try {
            assertSameSnapshots(new FixtureLoader(getClass().getClassLoader(), bytes -> instrument(runtime, bytes)));
        } finally {
            runtime.shutdown();
        }
    }

    @Test
    void instrumentedByJacocoOnDisk() throws Exception {
        LoggerRuntime runtime = new LoggerRuntime();
        runtime.startup(new RuntimeData());
        try {
            ClassLoader instrumented = new ClassLoader(null) {
                @Override
                public URL getResource(String name) {
                    try (InputStream original = Key.class.getClassLoader().getResourceAsStream(name)) {
                        if (original == null) {
                            return null;
                        }
                        Path file = directory.resolve(name.replace('/', '.'));
                        return (Files.exists(file)
                                        ? file
                                        : Files.write(file, instrument(runtime, original.readAllBytes())))
                                .toUri()
                                .toURL();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                }
            };
            assertSameSnapshots(new FixtureLoader(instrumented, UnaryOperator.identity()));
        } finally {
            runtime.shutdown();
        }
    }

    private static byte[] instrument(LoggerRuntime runtime, byte[] bytes) {
        try {
            return new Instrumenter(runtime).instrument(bytes, "fixture");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void copySources(UnaryOperator<String> edit) throws IOException {
        for (Path source : Javac.sourcesIn(Build.fixtureSources())) {
            Files.writeString(directory.resolve(source.getFileName()), edit.apply(Files.readString(source)));
        }
    }

    private static void assertSameSnapshots(FixtureLoader variant) throws ReflectiveOperationException {
        assertSameSnapshots(variant, UnaryOperator.identity());
    }

    private static void assertSameSnapshots(FixtureLoader variant, UnaryOperator<String> comparable)
            throws ReflectiveOperationException {
        for (Class<? extends WitnessNode> fixture : Fixtures.witnessClasses()) {
            for (int seed = 0; seed < 8; seed++) {
                Node reference = Fixtures.create(fixture);
                Node node = variant.create(fixture);
                Inputs inputs = new Inputs(seed);
                for (int step = 0; step < 10; step++) {
                    Object value = inputs.next();
                    assertThat(Driver.execute(node, value)).isEqualTo(Driver.execute(reference, value));
                    inputs.age();
                    assertThat(comparable.apply(Dump.of(NodeSnapshot.of(node))))
                            .isEqualTo(comparable.apply(Dump.of(NodeSnapshot.of(reference))));
                }
            }
        }
    }
}
