package dev.lagotto.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.report.sample.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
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

    @Test
    void theCallsCompileAndCloseTheGapsThatTheyAreFor() throws Exception {
        Shop shop = Shop.usual();
        Path data = Samples.save(
                () -> {
                    Program.twice(1);
                    Program.kind(1);
                    Program.lookUpKeys(1, "f", "main.x", 1, "table[key]");
                    shop.create("AisleNode").execute(1);
                },
                temp.resolve("data"));
        Object[] closable = {
            "--classes",
            Cli.CLASSES,
            "--include",
            "*TwiceNode",
            "--include",
            "*KindNode",
            "--include",
            "*LookupNode",
            "--include",
            "*AisleNode"
        };
        List<String> all = calls(shop.report(temp, data, "--classes", Cli.CLASSES));
        List<String> toRun = calls(shop.report(temp, data, closable));
        assertThat(String.join("\n", all))
                .contains(
                        "Shop.Till.Inner.class",
                        "writeArrayElement",
                        "hasScope",
                        "isIdentical(",
                        "/* add values of byte[] */");
        Path source = Files.writeString(temp.resolve("Pasted.java"), """
                package shop;
                import dev.lagotto.verifier.*;
                public class Pasted {
                    static void all() { %s }
                    public static void run() { %s }
                }""".formatted(
                String.join("\n", all), String.join("\n", toRun).replace(".verify()", ".withBudget(2000).verify()")));

        Shop.compile(source, shop.classes(), "-proc:none");
        Samples.save(() -> shop.call("shop.Pasted", "run"), data);

        assertThat(shop.report(temp, data, closable).console())
                .contains("9 of 9 (100%)", "7 of 7 (100%)")
                .doesNotContain("What to test next");
    }

    private static List<String> calls(Report report) throws IOException {
        return report.page("next").select(".call").stream()
                .map(Element::wholeText)
                .toList();
    }
}
