package dev.lagotto.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.recorder.data.RunData;
import dev.lagotto.report.internal.Reports;
import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.coverage.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** What the report command printed, and the pages that it wrote. */
record Report(String console, Path html) {
    /** Over the sample nodes, as if started in the given folder. */
    static Report in(Path folder, RunData run, Path... guestSources) throws IOException {
        Path work = Files.createTempDirectory(folder, "report");
        Coverage coverage = new Inputs(
                        List.of(Samples.save(run, work)), List.of(Cli.CLASSES), List.of(), List.of(), List.of())
                .read(step -> {});
        Path html = work.resolve("html");
        Reports reports =
                new Reports("Sample", List.of(), List.of(folder), List.of(guestSources), html, null, null, null);
        return new Report(reports.write(coverage, step -> {}), html);
    }

    Document page(String part) throws IOException {
        return Jsoup.parse(pages().stream()
                .filter(page -> page.getFileName().toString().contains(part))
                .findFirst()
                .orElseThrow());
    }

    List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.walk(html)) {
            return files.filter(file -> file.toString().endsWith(".html"))
                    .sorted()
                    .toList();
        }
    }

    void hasNoMarkupOfUsersAndNoDeadLink() throws IOException {
        Map<Path, Document> pages = new HashMap<>();
        Map<Path, Set<String>> ids = new HashMap<>();
        for (Path file : pages()) {
            pages.put(file, Jsoup.parse(file));
            List<String> all = pages.get(file).select("[id]").eachAttr("id");
            ids.put(file, new HashSet<>(all));
            assertThat(ids.get(file).size()).as("distinct ids in %s", file).isEqualTo(all.size());
        }
        pages.forEach((file, page) -> {
            assertThat(page.select("img, [onerror], script:not([src])"))
                    .as("markup in %s", file)
                    .isEmpty();
            for (Element link : page.select("[href], [src]")) {
                String[] url = (link.attr("href") + link.attr("src")).split("#", 2);
                Path target =
                        url[0].isEmpty() ? file : file.resolveSibling(url[0]).normalize();
                assertThat(target).startsWith(html).isRegularFile();
                if (url.length == 2) {
                    assertThat(ids.get(target).contains(url[1]))
                            .as("%s in %s", link, file)
                            .isTrue();
                }
            }
        });
    }
}
