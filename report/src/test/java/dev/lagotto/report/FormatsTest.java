package dev.lagotto.report;

import static dev.lagotto.report.Samples.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.jacoco.report.xml.XMLFormatter;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

class FormatsTest {
    @TempDir
    static Path temp;

    static String console;

    @BeforeAll
    static void write() throws IOException {
        Samples.save(Samples.full(MARKUP + "\u001b[2J"), temp);
        console = Cli.overSample(
                        "report",
                        temp,
                        "--title",
                        MARKUP + "\0",
                        "--xml",
                        temp.resolve("r.xml"),
                        "--markdown",
                        temp.resolve("r.md"))
                .outOnExit(0);
    }

    @Test
    void xmlIsValidAgainstJaCoCosDtd() throws Exception {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
        factory.setValidating(true);
        DocumentBuilder parser = factory.newDocumentBuilder();
        parser.setEntityResolver(
                (publicId, systemId) -> new InputSource(XMLFormatter.class.getResourceAsStream("report.dtd")));
        parser.setErrorHandler(new DefaultHandler() {
            @Override
            public void error(SAXParseException e) throws SAXParseException {
                throw e;
            }
        });

        Document xml = parser.parse(temp.resolve("r.xml").toFile());

        XPath path = XPathFactory.newInstance().newXPath();
        assertThat(path.evaluate("/report/@name", xml)).isEqualTo(MARKUP);
        for (String counter : List.of("METHOD 8/4", "LINE 8/4", "BRANCH 5/1", "CLASS 5/1")) {
            String at = "/report/counter[@type='" + counter.substring(0, counter.indexOf(' ')) + "']";
            assertThat(path.evaluate("concat(%1$s/@type, ' ', %1$s/@covered, '/', %1$s/@missed)".formatted(at), xml))
                    .isEqualTo(counter);
        }
        int line = Integer.parseInt(path.evaluate("//method[@name='doError']/@line", xml));
        assertThat(Files.readAllLines(Path.of("src/test/java/dev/lagotto/report/sample/Nodes.java"))
                        .get(line - 1))
                .contains("<error>");
        assertThat(path.evaluate("//sourcefile[@name='Nodes.java']/line[@nr=" + line + "]/@mi", xml))
                .isEqualTo("1");
    }

    @Test
    void markdownKeepsGuestTextInItsCell() throws IOException {
        String markdown = Files.readString(temp.resolve("r.md"));

        assertThat(markdown).contains("**8 of 12 (66.6%)**", "&#60;img").doesNotContain("<img", "[a]", "`", "@team");
        assertThat(markdown.lines().filter(line -> line.startsWith("|")))
                .allSatisfy(row -> assertThat(row.chars().filter(c -> c == '|')).hasSize(4));
    }

    @Test
    void everyReportSaysFirstThatARunIsNotWhole(@TempDir Path out) throws Exception {
        Path data = Samples.save(Samples.full("table[key]"), out.resolve("data"));
        Files.createFile(data.resolve("run-killed--1.started"));
        Path xml = out.resolve("r.xml");
        Path markdown = out.resolve("r.md");

        Report report = new Report(
                Cli.overSample("report", data, "--xml", xml, "--markdown", markdown, "--html", out.resolve("html"))
                        .outOnExit(0),
                out.resolve("html"));

        assertThat(report.console()).startsWith("This run is not whole\n");
        assertThat(Files.readAllLines(markdown).get(2)).startsWith("> **This run is not whole.**");
        assertThat(xml).content().containsPattern("<!-- This run is not whole: ((?!--).)*--><report");
        for (Path page : report.pages()) {
            assertThat(Jsoup.parse(page).select("main > :first-child").text()).startsWith("This run is not whole");
        }
        assertThat(console).doesNotContain("not whole");
    }

    @Test
    void guestTextCannotSteerTheTerminal() {
        assertThat(console).contains("<img").doesNotContain("\u001b");
    }
}
