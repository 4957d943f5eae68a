package dev.lagotto.report;

import static dev.lagotto.report.Samples.NODES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.report.sample.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GateTest {
    @TempDir
    Path temp;

    Path data;
    Path baseline;

    @BeforeEach
    void record() throws IOException {
        data = Samples.save(Samples.full("table[key]"), temp.resolve("data"));
        baseline = temp.resolve("my baseline.txt");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --min-coverage 0.66                                     | 0 | passed
            --min-coverage 67%                                      | 1 | specializations: 8 of 12 (66.6%) covered, below the minimum of 67%
            --min-coverage 0.8 --exclude *NeverLoaded*              | 0 | passed
            --min-package-coverage 0.7                              | 1 | package dev.lagotto.report.sample: 8 of 12
            --min-class-coverage 0.5                                | 1 | NeverLoadedNode: 0 of 2
            --min-class-coverage 0.5 --exclude *NeverLoadedNode     | 0 | passed
            --min-transition-coverage 0.83                          | 0 | passed
            --min-transition-coverage 1                             | 1 | transitions: 5 of 6
            --min-coverage 0 --include *NeverLoadedNode             | 1 | no execution of these node classes
            """)
    void checksMinimums(String options, int exitCode, String says) {
        assertThat(Cli.overSample("check", data, (Object[]) options.split(" ")).outOnExit(exitCode))
                .contains(says);
    }

    @ParameterizedTest
    @ValueSource(strings = {"90", "1.01", "NaN", "0,9", "", "101%"})
    void refusesAMinimumThatIsNoRatio(String minimum) {
        Cli.overSample("check", data, "--min-coverage", minimum).isRefused("from 0 to 1");
    }

    @Test
    void refusesToCheckNothing() {
        Cli.overSample("check", data).isRefused("nothing to check");
        Cli.overSample("check", data, "--baseline", baseline).isRefused("my baseline.txt", "--update-baseline");
        assertThat(baseline).doesNotExist();
    }

    @Test
    void freezesTodaysShortcomings() throws IOException {
        freeze();

        assertThat(Files.readString(baseline).replace(NODES, "")).endsWith("""

                megamorphic LookupNode "lib.x" "rare" at "cold[key]"
                megamorphic LookupNode "main.x" "find" at "table[key]"
                uncovered BoxingNode doOther
                uncovered NeverLoadedNode doAny
                uncovered NeverLoadedNode doSmall
                uncovered TwiceNode doError
                """);
        assertThat(check().outOnExit(0)).isEqualTo("The coverage check passed.\n");
    }

    @Test
    void aMovedSitePassesAndANewOneFails() throws IOException {
        freeze();
        checkOnly(() -> lookUp("find", "main.x", 40, "table[key]")).outOnExit(0);

        assertThat(checkOnly(() -> lookUp("find", "main.x", 3, "other[\"key\"]"))
                        .outOnExit(1))
                .contains("not in the baseline: megamorphic " + NODES
                        + "LookupNode \"main.x\" \"find\" at \"other[\\\"key\\\"]\"\n    seen at line 3");
        assertThat(checkOnly(() -> {
                            lookUp("find", "main.x", 3, "table[key]");
                            lookUp("find", "main.x", 4, "table[key]");
                        })
                        .outOnExit(1))
                .contains("at \"table[key]\" (2)");
    }

    @Test
    void aRootWhoseNameHoldsAnIdentityHashKeepsItsKey() throws IOException {
        Runnable script = () -> lookUp(new Object().toString(), "main.x", 1, "table[key]");
        checkOnly(script, "--update-baseline").outOnExit(0);

        assertThat(checkOnly(script).outOnExit(0)).isEqualTo("The coverage check passed.\n");
    }

    @Test
    void aBaselineOfFormat1AcceptsWhatItDidUntilItIsUpdated() throws IOException {
        Files.writeString(baseline, "# Ours.\n\n# Known.\nmegamorphic " + NODES + "LookupNode \"main.x\" \"find\"\n");
        Runnable twoSites = () -> {
            lookUp("find", "main.x", 3, "a[key]");
            lookUp("find", "main.x", 4, "b[key]");
        };

        assertThat(checkOnly(twoSites).outOnExit(0)).contains("1 line with no 'at'", "--update-baseline");
        checkOnly(() -> lookUp("other", "main.x", 3, "a[key]")).outOnExit(1);

        assertThat(checkOnly(twoSites, "--update-baseline").outOnExit(0)).contains("0 added, 0 removed, 2 in all");
        assertThat(Files.readString(baseline).replace(NODES, "")).isEqualTo("""
                # Ours.

                # Known.
                megamorphic LookupNode "main.x" "find" at "a[key]"
                megamorphic LookupNode "main.x" "find" at "b[key]"
                """);
        checkOnly(() -> lookUp("find", "main.x", 3, "c[key]")).outOnExit(1);
    }

    @Test
    void reportsSolvedEntriesAndLeavesTheFile() throws IOException {
        freeze();
        String frozen = Files.readString(baseline);
        Samples.save(() -> Program.twice("a"), data);

        assertThat(check().outOnExit(0)).contains("Solved: uncovered " + NODES + "TwiceNode doError");
        assertThat(baseline).hasContent(frozen);
    }

    @Test
    void aNewUncoveredSpecializationFails() throws IOException {
        freeze();
        data = Samples.save(() -> Program.kind(1), temp.resolve("less"));

        assertThat(check().outOnExit(1)).contains("not in the baseline: uncovered " + NODES + "KindNode doIt(String)");
    }

    @Test
    void neverOverwritesAFileThatIsNoBaseline() throws IOException {
        Files.writeString(baseline, "# notes\n\nbuy milk\n");

        Cli.overSample("check", data, "--baseline", baseline, "--update-baseline")
                .isRefused("my baseline.txt:3", "buy milk");
        assertThat(baseline).hasContent("# notes\n\nbuy milk\n");
    }

    private void freeze() {
        Cli.overSample("check", data, "--baseline", baseline, "--update-baseline")
                .outOnExit(0);
    }

    private static void lookUp(String root, String source, int line, String text) {
        Program.lookUpKeys(3, root, source, line, text);
    }

    /** Checks a new run, for the one class that has sites. */
    private Cli checkOnly(Runnable run, String... options) throws IOException {
        Path folder = Samples.save(run, Files.createTempDirectory(temp, "run"));
        Stream<Object> always = Stream.of("--baseline", baseline, "--include", "*LookupNode");
        return Cli.overSample(
                "check", folder, Stream.concat(always, Stream.of(options)).toArray());
    }

    private Cli check() {
        return Cli.overSample("check", data, "--baseline", baseline);
    }
}
