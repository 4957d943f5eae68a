package dev.lagotto.report.internal.html;

import static dev.lagotto.report.internal.html.ReportFolder.PAGES;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lagotto.report.internal.finding.Analysis;
import dev.lagotto.report.internal.input.BadInputException;
import dev.lagotto.report.internal.input.SearchPath;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Writes the pages of the HTML report. The templates are in {@code src/main/jte}, and escape all that they print. */
public final class HtmlReport {
    private record Page(String path, String template, Object subject) {}

    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(
            null, ContentType.Html, HtmlReport.class.getClassLoader(), HtmlReport.class.getPackageName());

    private HtmlReport() {}

    /** Returns what to tell the user. */
    public static String write(
            Analysis analysis, String title, List<Path> sources, Path out, Consumer<String> progress) {
        try (SearchPath sourcePath = new SearchPath(sources, ".java");
                ReportFolder folder = new ReportFolder(out)) {
            Model model = new Model(title, analysis, sourcePath);
            List<Page> pages = pages(model);
            progress.accept("Writing " + pages.size() + " pages");
            pages.parallelStream().forEach(page -> write(page, model, folder));
            for (String asset : List.of("report.css", "report.js", "tests.js")) {
                try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream(asset))) {
                    folder.write(PAGES + "/" + asset, in.readAllBytes());
                }
            }
            boolean wrongSources = !sources.isEmpty() && model.sources.isEmpty();
            return (wrongSources ? "The sources hold no file of these nodes; give the root of the package tree.\n" : "")
                    + "HTML report: " + folder.commit().toAbsolutePath().normalize();
        } catch (IOException e) {
            throw BadInputException.cannotWrite(out, e);
        } catch (UncheckedIOException e) {
            throw BadInputException.cannotWrite(out, Objects.requireNonNull(e.getCause()));
        }
    }

    private static List<Page> pages(Model model) {
        List<Page> pages = new ArrayList<>(List.of(new Page(ReportFolder.INDEX, "index", model)));
        for (String name : List.of("findings", "next", "tests", "counters")) {
            pages.add(new Page(PAGES + "/" + name + ".html", name, model));
        }
        Pages names = model.pages;
        model.coverage.nodes().forEach(node -> pages.add(new Page(PAGES + "/" + names.of(node), "node", node)));
        model.sources.values().forEach(file -> pages.add(new Page(PAGES + "/" + names.of(file), "source", file)));
        model.programs.all.forEach(page -> pages.add(new Page(PAGES + "/" + page.name(), "programs", page)));
        return pages;
    }

    private static void write(Page page, Model model, ReportFolder folder) {
        StringOutput html = new StringOutput();
        TEMPLATES.render(page.template + ".jte", Map.of("model", model, page.template, page.subject), html);
        try {
            folder.write(page.path, html.toString().getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
