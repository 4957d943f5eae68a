package dev.lagotto.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** What the report command printed, and the pages that it wrote. */
record Report(String console, Path html) {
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
        for (Path file : pages()) {
            pages.put(file, Jsoup.parse(file));
        }
        pages.forEach((file, page) -> {
            assertThat(page.select("img, [onerror], script:not([src])"))
                    .as("markup in %s", file)
                    .isEmpty();
            assertThat(page.select("[id]").eachAttr("id")).doesNotHaveDuplicates();
            for (Element link : page.select("[href], [src]")) {
                String[] url = (link.attr("href") + link.attr("src")).split("#", 2);
                Path target =
                        url[0].isEmpty() ? file : file.resolveSibling(url[0]).normalize();
                assertThat(target).startsWith(html).isRegularFile();
                if (url.length == 2) {
                    assertThat(pages.get(target).getElementById(url[1]))
                            .as("%s in %s", link, file)
                            .isNotNull();
                }
            }
        });
    }
}
