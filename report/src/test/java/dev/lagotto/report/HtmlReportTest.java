package dev.lagotto.report;

import static dev.lagotto.report.Samples.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReportTest {
    @TempDir
    Path temp;

    Path data;
    Path html;

    @BeforeEach
    void write() throws IOException {
        data = Samples.save(Samples.full(MARKUP), temp.resolve("data"));
        html = temp.resolve("my report");
        assertThat(Cli.overSample("report", data, "--html", html, "--sources", "src/test/java")
                        .outOnExit(0))
                .endsWith("HTML report: " + html.resolve("index.html") + "\n");
    }

    @Test
    void everyLinkStaysInsideAndLeadsSomewhere() throws IOException {
        for (Path file : pages()) {
            Document page = Jsoup.parse(file);
            assertThat(page.select("img, [onerror], script:not([src])"))
                    .as("markup in %s", file)
                    .isEmpty();
            for (Element link : page.select("[href], [src]")) {
                String[] url = (link.attr("href") + link.attr("src")).split("#", 2);
                Path target =
                        url[0].isEmpty() ? file : file.resolveSibling(url[0]).normalize();
                assertThat(target).startsWith(html).isRegularFile();
                if (url.length == 2) {
                    assertThat(Jsoup.parse(target).getElementById(url[1]))
                            .as("%s", link)
                            .isNotNull();
                }
            }
        }
    }

    @Test
    void aNodePageHasItsDiagramRulesSourceAndTests() throws IOException {
        Document page = page("TwiceNode-");

        assertThat(page.select(".diagram g > title").eachText())
                .containsExactly("doInt is rewritten: seen", "doInt is replaced by doLong: seen");
        assertThat(page.select(".diagram a.missed").text()).isEqualTo("doError never ran");
        assertThat(page.select("#histogram tbody tr").first().text()).startsWith("doInt 2 1 2 2.0 2 main.x~1");
        assertThat(page.select("#s0 li a").eachText()).containsExactly("TwiceTest.overflows");
        assertThat(page.select("#s2 pre").first().wholeText()).isEqualTo("""
                @Fallback
                static Object doError(Object value) {
                    return "<error>";
                }""");
        assertThat(page("LookupNode-").select("#s0 dl").text()).contains("guards key == cachedKey limit 2");
        assertThat(page("NeverLoadedNode-").select(".diagram g.missed").text())
                .contains("doSmall is replaced by doAny");
    }

    @Test
    void aTestPageSaysWhatItActivatedAndReplaced() throws IOException {
        assertThat(page("test-TwiceTest").select("tbody tr").eachText())
                .containsExactly("TwiceNode doInt 2 1 1", "TwiceNode doLong 1 1 0");
    }

    @Test
    void findingsAreRankedAndShowGuestSource() throws IOException {
        Document page = page("findings");

        assertThat(page.select("#MEGAMORPHIC .guest").eachText()).containsExactly(MARKUP, "cold[key]");
        assertThat(page.select("#UNREPORTED tbody a").eachText())
                .contains("KindNode")
                .doesNotContain("LookupNode");
        assertThat(page.select("#UNCACHED tbody tr").eachText()).containsExactly("LookupNode doGeneric 1");
        assertThat(page.select("#RESPECIALIZING tbody a").eachText()).containsExactly("FickleNode");
        assertThat(page.select("#NEVER_RAN tbody a").eachText())
                .containsExactly("TwiceNode", "BoxingNode", "NeverLoadedNode");
    }

    @Test
    void showsCountersAndInstructions() throws IOException {
        assertThat(page("counters").text())
                .contains("direct 9 75.0%", MARKUP + " 3 25.0%", "Per second", "load.local 1,234");
    }

    @Test
    void aNewReportDropsOldPagesAndKeepsOtherFiles() throws IOException {
        Path mine = Files.writeString(html.resolve("notes.txt"), "mine");

        Cli.overSample("report", data, "--html", html, "--include", "*TwiceNode")
                .outOnExit(0);

        assertThat(pages()).noneMatch(page -> page.toString().contains("LookupNode"));
        assertThat(html.toFile().list()).containsExactlyInAnyOrder("index.html", "lagotto-pages", "notes.txt");
        assertThat(mine).hasContent("mine");
    }

    @Test
    void aWriteThatFailsAtTheLastStepLeavesTheOldPages() throws IOException {
        Files.delete(html.resolve("index.html"));
        Files.createDirectories(html.resolve("index.html/in the way"));
        List<Path> before = pages();

        Cli.overSample("report", data, "--html", html, "--include", "*TwiceNode")
                .isRefused("cannot write");

        assertThat(pages()).isEqualTo(before);
    }

    private Document page(String part) throws IOException {
        return Jsoup.parse(pages().stream()
                .filter(page -> page.getFileName().toString().contains(part))
                .findFirst()
                .orElseThrow());
    }

    private List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(html)) {
            return files.filter(file -> file.toString().endsWith(".html"))
                    .sorted()
                    .toList();
        }
    }
}
