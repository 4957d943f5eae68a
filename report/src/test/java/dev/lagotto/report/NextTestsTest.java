package dev.lagotto.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.report.sample.Program;
import java.io.IOException;
import java.nio.file.Path;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page "What to test next". */
class NextTestsTest {
    @TempDir
    Path temp;

    @Test
    void transitionsAndGenericCasesOfHotClassesComeFirst() throws IOException {
        Path data = Samples.save(
                () -> {
                    Program.kind(1, 2, 3, 4, 5);
                    Program.twice(1, 2, 3);
                    Program.lookUpKeys(1, "f", "main.x", 1, "table[key]");
                },
                temp.resolve("data"));
        Path html = temp.resolve("html");
        Document page =
                new Report(Cli.overSample("report", data, "--html", html).outOnExit(0), html).page("next");

        assertThat(page.select("tbody td:first-child").eachText())
                .containsExactly(
                        "TwiceNode doInt was never rewritten, and doLong never ran",
                        "LookupNode doCached never went past its limit, and doGeneric never ran",
                        "LookupNode the uncached version never ran",
                        "KindNode doIt(String) never ran",
                        "TwiceNode doError never ran",
                        "BoxingNode nothing ran",
                        "FickleNode nothing ran",
                        "NeverLoadedNode nothing ran");
        assertThat(page.select("#TRANSITION td:nth-child(2) p").eachText())
                .startsWith(
                        "A call with (int), for which doInt throws ArithmeticException.",
                        "3 calls on one node with (int), each unlike all before it."
                                + " An entry takes a call if key == cachedKey.");
        assertThat(page.select(".call").get(1).wholeText()).isEqualTo("""
                NodeVerifier.forClass(dev.lagotto.report.sample.Nodes.LookupNode.class)
                    .withValuesFor(0, ValueSet.range(0, 3), ValueSet.intEdges())
                    .verify();""");
    }
}
