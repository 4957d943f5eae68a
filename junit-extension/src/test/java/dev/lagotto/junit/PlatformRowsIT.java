package dev.lagotto.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static org.assertj.core.api.Assertions.entry;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.lagotto.fixtures.NegateNodeGen;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.TestData;
import dev.lagotto.recorder.data.TestUse;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** Under the agent each test has one row, with the extension or without. */
class PlatformRowsIT {
    private static final String PREFIX = PlatformRowsIT.class.getName() + "$";
    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @TempDir
    Path output;

    @Test
    void namesTestsTheSameWithAndWithoutTheExtension() throws Exception {
        Launch.inNewJvm(CLASS_PATH, options(), Plain.class, Extended.class, RunsAFailure.class);

        RunData data = data();
        for (String type : List.of("Plain", "Extended")) {
            assertThat(executionsByTest(data, type))
                    .as(type)
                    .containsOnly(
                            entry(".runs [1] 1", 1L),
                            entry(".runs [2] 2", 2L),
                            entry(".repeats [1] 1 [1] 10", 10L),
                            entry(".repeats [2] 2 [1] 10", 20L),
                            entry(".makes [1] 1 group leaf", 3L),
                            entry(".makes [2] 2 group leaf", 6L),
                            entry(".idles [1] 1", 0L),
                            entry(".idles [2] 2", 0L));
        }
        assertThat(executionsByTest(data, "RunsAFailure$Inner")).containsOnly(entry(".setsUpToo", 5L));
        assertThat(data.tests().values().stream().filter(TestData::failed).map(TestData::name))
                .containsExactly(PREFIX + "Failing.fails");
        assertThat(output.toFile().list()).noneMatch(name -> name.endsWith(".started"));
    }

    @Test
    void namesJUnit4TestsTheSameWithAndWithoutVintage() throws Exception {
        java(1, CLASS_PATH, "org.junit.runner.JUnitCore", Old.class.getName());
        java(1, CLASS_PATH, Launch.class.getName(), Old.class.getName());

        RunData data = data();
        assertThat(executionsByTest(data, "Old")).containsOnly(entry(".runs[0]", 2L), entry(".runs[1]", 4L));
        assertThat(data.tests().values().stream().filter(TestData::failed).map(TestData::name))
                .containsExactly(PREFIX + "Old.runs[1]");
    }

    @Test
    void namesTestsWhenJUnitLiesBelowTheAgentsLoader() throws Exception {
        String withoutJUnit = Stream.of(CLASS_PATH.split(File.pathSeparator))
                .filter(entry -> entry.contains("graalvm") || entry.endsWith("test-classes"))
                .collect(Collectors.joining(File.pathSeparator));
        java(0, withoutJUnit, Below.class.getName(), CLASS_PATH, Launch.class.getName(), Plain.class.getName());

        assertThat(executionsByTest(data(), "Plain")).containsEntry(".runs [2] 2", 2L);
    }

    private void java(int exitCode, String classPath, String... mainAndArguments) throws Exception {
        File log = output.resolve("log.txt").toFile();
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-cp", classPath);
        java.command().addAll(options());
        java.command().addAll(List.of(mainAndArguments));
        Process process = java.redirectErrorStream(true).redirectOutput(log).start();
        assertThat(process.waitFor()).as(() -> contentOf(log)).isEqualTo(exitCode);
    }

    private List<String> options() {
        return List.of(
                "-javaagent:../recorder/target/lagotto-recorder.jar=out=" + output, "-Dlagotto.output=" + output);
    }

    private RunData data() throws Exception {
        return DataFiles.merge(DataFiles.list(output));
    }

    private static Map<String, Long> executionsByTest(RunData data, String type) {
        Map<String, Long> executions = new TreeMap<>();
        data.tests().forEach((name, test) -> {
            long count = test.specializations().values().stream()
                    .mapToLong(TestUse::executions)
                    .sum();
            // The extension also gives a row to the body of a test factory.
            if (name.startsWith(PREFIX + type + ".") && !name.matches(".*makes \\[.] .")) {
                executions.put(name.substring((PREFIX + type).length()), count);
            }
        });
        return executions;
    }

    /** As Surefire's isolated loader does, it has JUnit and the tests, which the application's loader has not. */
    static final class Below extends URLClassLoader {
        private Below(URL[] urls) {
            super(urls);
        }

        public static void main(String[] args) throws Exception {
            List<URL> urls = new ArrayList<>();
            for (String entry : args[0].split(File.pathSeparator, -1)) {
                urls.add(Path.of(entry).toUri().toURL());
            }
            Below loader = new Below(urls.toArray(URL[]::new));
            Thread.currentThread().setContextClassLoader(loader);
            var main = loader.loadClass(args[1]).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[] {args[2]});
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith("dev.lagotto.junit.")) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    static void run(int times) {
        for (int i = 0; i < times; i++) {
            NegateNodeGen.create().execute(1);
        }
    }

    @ParameterizedClass(name = "[{index}] {0}")
    @ValueSource(ints = {1, 2})
    static class Plain {
        @Parameter
        int times;

        @BeforeAll
        static void belongsToNoTest() {
            run(100);
        }

        @Test
        @DisplayName("a name for people")
        void runs() {
            run(times);
        }

        @Test
        void idles() {}

        @ParameterizedTest(name = "[{index}] {0}")
        @ValueSource(ints = 10)
        void repeats(int factor) {
            run(times * factor);
        }

        @TestFactory
        DynamicNode makes() {
            return dynamicContainer("group", List.of(dynamicTest("leaf", () -> run(3 * times))));
        }
    }

    @SpecializationTest
    @ParameterizedClass(name = "[{index}] {0}")
    @ValueSource(ints = {1, 2})
    static class Extended extends Plain {}

    static class RunsAFailure {
        @Test
        void inAnEngineOfItsOwn() {
            EngineTestKit.engine("junit-jupiter")
                    .selectors(selectClass(Failing.class))
                    .execute()
                    .testEvents()
                    .assertStatistics(tests -> tests.failed(1).aborted(1));
        }

        @Nested
        class Inner {
            @BeforeEach
            void setUp() {
                run(4);
            }

            @Test
            void setsUpToo() {
                run(1);
            }
        }
    }

    @RunWith(Parameterized.class)
    public static class Old {
        @Parameterized.Parameter
        public int times;

        @Parameterized.Parameters
        public static List<Integer> values() {
            return List.of(1, 2);
        }

        @org.junit.Test
        public void runs() {
            run(times);
            assertThat(times).isOne();
        }
    }

    static class Failing {
        @Test
        void fails() {
            throw new AssertionError();
        }

        @Test
        void aborts() {
            Assumptions.abort();
        }
    }
}
