package dev.lagotto.report;

import static dev.lagotto.report.Samples.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.recorder.data.RunData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which guest sources a report shows, and where it marks them. */
class ProgramsPageTest {
    private static final String TEXT = "let secret = 1\nprint(table[key] + 2)\n";
    private static final int[] SITE = {TEXT.indexOf("table"), "table[key]".length()};

    @TempDir
    Path temp;

    @Test
    void anUnchangedSourceIsShownWholeWithItsSiteMarked() throws IOException {
        write("src/main.x", TEXT);

        Report report = Report.in(temp, Samples.withSites("src/main.x", TEXT, SITE));

        Document page = report.page("programs");
        assertThat(lines(page)).containsExactly("let secret = 1", "print(table[key] + 2)");
        assertThat(page.select(".line mark").eachText()).containsExactly("table[key]");
        assertThat(page.select(".line .pin").eachAttr("aria-label")).containsExactly("megamorphic: table[key]");
        assertThat(report.console()).contains("""
                  1   src/main.x:2 in f: table[key]
                      1 | let secret = 1
                      2 | print(table[key] + 2)
                        |       ^^^^^^^^^^ megamorphic
                """);
        report.hasNoMarkupOfUsersAndNoDeadLink();
    }

    @Test
    void aChangedOrMissingSourceShowsOnlyItsExcerpt() throws IOException {
        RunData run = Samples.withSites("main.x", TEXT, SITE);
        Document missing = Report.in(temp, run).page("programs");
        write("main.x", TEXT.replace('1', '7'));
        Document changed = Report.in(temp, run).page("programs");

        assertThat(missing.text()).contains("not in the working folder");
        assertThat(changed.text()).contains("has changed since it ran");
        assertThat(List.of(missing, changed))
                .allSatisfy(page -> assertThat(lines(page)).containsExactly("table[key]"));
    }

    @Test
    void aSourceOutsideTheWorkingFolderIsReadOnlyOnRequest() throws IOException {
        Path file = write("elsewhere/deep/main.x", TEXT);
        write("elsewhere/main.x", "another file of that name");
        Path folder = Files.createDirectory(temp.resolve("project"));

        for (String name : List.of(file.toString(), "../elsewhere/deep/main.x")) {
            RunData run = Samples.withSites(name, TEXT, SITE);
            assertThat(Report.in(folder, run).page("programs").text()).doesNotContain("secret");
            assertThat(Report.in(folder, run, temp.resolve("elsewhere"))
                            .page("programs")
                            .text())
                    .contains("secret");
        }
    }

    @Test
    void guestSourceAndItsNameStayText() throws IOException {
        write("main.x", MARKUP + "\u001b[2J");

        Report report = Report.in(
                temp,
                RunData.builder()
                        .add(Samples.withSites("main.x", MARKUP + "\u001b[2J", 9, 30))
                        .add(Samples.withSites(MARKUP + "\0", MARKUP, 0, MARKUP.length()))
                        .build());

        assertThat(lines(report.page("programs"))).containsExactly(MARKUP + "\u001b[2J", MARKUP);
        assertThat(report.console()).doesNotContain("\u001b", "\0");
        report.hasNoMarkupOfUsersAndNoDeadLink();
    }

    @Test
    void manySourcesShareAFewPages() throws IOException {
        RunData.Builder run = RunData.builder();
        IntStream.range(0, 400).forEach(i -> run.add(Samples.withSites("Unnamed", TEXT + i, SITE)));

        Report report = Report.in(temp, run.build());

        assertThat(report.pages())
                .filteredOn(page -> page.toString().contains("programs"))
                .hasSize(2);
        assertThat(report.page("programs.").select("#programs tbody tr")).hasSize(400);
        report.hasNoMarkupOfUsersAndNoDeadLink();
    }

    @Property(tries = 15, seed = "1")
    void overlappingMarksKeepTheTextAndEachSiteOpensItsStory(@ForAll("texts") String text, @ForAll long seed)
            throws IOException {
        Path folder = Files.createTempDirectory(Path.of("target"), "marks");
        Files.writeString(folder.resolve("main.x"), text);
        Random random = new Random(seed);
        int[] places = new int[10];
        for (int i = 0; i < places.length; i += 2) {
            // No language puts a section inside a surrogate pair.
            int points = text.codePointCount(0, text.length());
            int first = random.nextInt(points);
            places[i] = text.offsetByCodePoints(0, first);
            places[i + 1] = text.offsetByCodePoints(places[i], random.nextInt(points - first + 1)) - places[i];
        }
        RunData run = Samples.withSites("main.x", text, places);

        Document page = Report.in(folder, run).page("programs");

        assertThat(lines(page)).isEqualTo(text.lines().toList());
        assertThat(page.select(".line .pin").eachAttr("href"))
                .hasSameSizeAs(run.nodes().values().iterator().next().siteData())
                .allSatisfy(link -> assertThat(page.select(link + ".story")).hasSize(1));
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.of("a", "bc", " ", "\t", "\n", "\r\n", "\r", "<b>", "&lt;", "é", "\ud83d\ude00")
                .list()
                .ofMinSize(1)
                .ofMaxSize(40)
                .map(parts -> String.join("", parts));
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(temp.resolve(name).getParent());
        return Files.writeString(temp.resolve(name), text);
    }

    private static List<String> lines(Document page) {
        return page.select(".line").stream().map(Element::wholeText).toList();
    }
}
