package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shipped jar, with the language on the class path, on the module path, and in a class loader of its own. */
class LoadersTest {
    private static final Path LAGOTTO = ClassPath.jar("lagotto-introspection");
    private static final Path LAUNCHER = Path.of("target/test-classes").toAbsolutePath();
    private static final List<Path> TRUFFLE =
            jarsOf("truffle-api", "polyglot", "collections", "nativeimage", "word", "jniutils");
    private static final List<Path> LANGUAGE = jarsOf("js-language", "regex", "icu4j", "xz");

    @TempDir
    Path directory;

    @Test
    void onTheClassPath() throws Exception {
        assertThat(Fork.java(
                        directory, "-cp", path(TRUFFLE, LANGUAGE, List.of(LAGOTTO, LAUNCHER)), Launch.class.getName()))
                .isEqualTo(new Fork(0, "class path: [doDouble]"));
    }

    @Test
    void inItsOwnClassLoader() throws Exception {
        Stream<String> launch = Stream.of("-cp", path(TRUFFLE, List.of(LAGOTTO, LAUNCHER)), Launch.class.getName());
        assertThat(Fork.java(
                        directory,
                        Stream.concat(launch, LANGUAGE.stream().map(Path::toString))
                                .toArray(String[]::new)))
                .isEqualTo(new Fork(0, "own loader: [doDouble]"));
    }

    @Test
    void inClosedModulesWithLagottoOnTheClassPath() throws Exception {
        assertOneErrorOpensAll("ALL-UNNAMED", path(TRUFFLE, LANGUAGE), path(List.of(LAGOTTO, LAUNCHER)));
    }

    @Test
    void inClosedModulesWithLagottoAsAModule() throws Exception {
        assertOneErrorOpensAll(
                "dev.lagotto.introspection", path(TRUFFLE, LANGUAGE, List.of(LAGOTTO)), LAUNCHER.toString());
    }

    @Test
    void theGuestVerifierInClosedModules() throws Exception {
        String classPath = path(List.of(LAGOTTO, ClassPath.jar("lagotto-verifier"), LAUNCHER));
        assertThat(afterOneError(GuestLaunch.class, "ALL-UNNAMED", path(TRUFFLE, LANGUAGE), classPath)
                        .lines())
                .containsExactly("0 faults", "state outside the nodes decides its answers");
    }

    private void assertOneErrorOpensAll(String openedTo, String modulePath, String classPath) throws Exception {
        assertThat(afterOneError(Launch.class, openedTo, modulePath, classPath)).isEqualTo("module: [doDouble]");
    }

    /** The output of a second launch, with the options that the first one asks for. */
    private String afterOneError(Class<?> main, String openedTo, String modulePath, String classPath) throws Exception {
        Path argfile = Files.createFile(directory.resolve("opens.args"));
        String[] launch = {
            "@" + argfile, "-p", modulePath, "--add-modules", "ALL-MODULE-PATH", "-cp", classPath, main.getName()
        };

        Fork refused = Fork.java(directory, launch);
        assertThat(refused.status()).as(refused.output()).isEqualTo(2);
        List<String> opens = refused.output()
                .lines()
                .dropWhile(line -> !line.strip().startsWith("--add-opens"))
                .toList();
        assertThat(opens)
                .as(refused.output())
                .hasSizeGreaterThan(5)
                .doesNotHaveDuplicates()
                .allMatch(line -> line.endsWith("=" + openedTo));

        Files.write(argfile, opens);
        Fork opened = Fork.java(directory, launch);
        assertThat(opened.status()).as(opened.output()).isZero();
        assertThat(directory.resolve("err"))
                .content()
                .doesNotContain("specified to --add-opens")
                .doesNotContain("not in");
        return opened.output();
    }

    private static List<Path> jarsOf(String... artifacts) {
        return ClassPath.entries().stream()
                .filter(entry -> ClassPath.isJarOf(entry, artifacts))
                .toList();
    }

    @SafeVarargs
    private static String path(List<Path>... parts) {
        List<Path> all = new ArrayList<>();
        for (List<Path> part : parts) {
            all.addAll(part);
        }
        return ClassPath.join(all);
    }
}
