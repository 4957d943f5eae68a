package dev.lagotto.report;

import static dev.lagotto.report.Samples.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.nodes.Document;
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
        new Report("", html).hasNoMarkupOfUsersAndNoDeadLink();
    }

    @Test
    void aNodePageHasItsDiagramRulesSourceAndTests() throws IOException {
        Document page = page("TwiceNode-");

        assertThat(page.select(".diagram g > title").eachText()).containsExactly("doInt is replaced by doLong: seen");
        assertThat(page.select(".diagram a.seen").eachText()).containsExactly("doInt rewritten 2", "doLong 1");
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
    void aSourcePageLeadsBackToItsNodes() throws IOException {
        Document page = page("source-");

        assertThat(page.select("main > div a").eachText()).contains("TwiceNode", "KindNode");
        assertThat(page.select(".line.missed .back").first().attr("href")).matches("node-.*TwiceNode-.*#s2");
    }

    @Test
    void findingsAreRankedAndShowGuestSource() throws IOException {
        Document page = page("findings");

        assertThat(page.select("#MEGAMORPHIC .guest").eachText()).containsExactly(MARKUP, "cold[key]");
        assertThat(page.select("#UNREPORTED tbody a").eachText()).containsExactly("main.x:2 in kind");
        assertThat(page.select("#UNCACHED tbody tr").text()).startsWith("LookupNode It ran doGeneric.");
        assertThat(page.select("#RESPECIALIZING tbody a").eachText()).containsExactly("main.x:4 in fickle");
        assertThat(page.select("#NEVER_RAN header .tag").text()).isEqualTo("4 specializations in 3 classes");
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
        return new Report("", html).page(part);
    }

    private List<Path> pages() throws IOException {
        return new Report("", html).pages();
    }
}
