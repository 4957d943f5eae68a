package dev.lagotto.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.report.sample.Nodes.Unary;
import java.io.IOException;
import java.nio.file.Path;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How reports name and count classes of unusual shapes. */
class ShapesTest {
    @TempDir
    Path temp;

    @Test
    void namesAreShortAndTellThingsApart() throws IOException {
        Shop shop = Shop.usual();
        Report report = shop.report(temp, () -> shop.create("WideNode").execute("a"));

        assertThat(report.page("index").select("#nodes tbody a").eachText())
                .contains("Shop.Till.Inner", "Shop.Door.Inner", "WideNode", "Shelf (InteropLibrary)");
        Document wide = report.page("WideNode");
        assertThat(wide.select(".diagram code").eachText()).containsExactly("match(String)", "match(#2)", "match(#3)");
        assertThat(wide.select("#s0 dl").text())
                .contains("match(String, ToNumberNode, ToNumberNode, PriceNode, StockNode)");
        assertThat(report.page("AisleNode").select("#s0 dl").text()).contains("limit 12 (AISLES)");
        report.hasNoMarkupOfUsersAndNoDeadLink();
    }

    @Test
    void aLineThatNeverRanHasNoCoveredBranchInXml() throws IOException {
        Shop shop = Shop.usual();
        Path xml = temp.resolve("r.xml");

        shop.report(
                temp,
                () -> ((Unary) shop.call("shop.ShopFactory$ToNumberNodeGen", "getUncached")).execute("a"),
                "--include",
                "*ToNumberNode",
                "--xml",
                xml);

        assertThat(xml)
                .content()
                .containsSubsequence("mi=\"1\" ci=\"0\" mb=\"0\" cb=\"0\"", "mi=\"0\" ci=\"1\" mb=\"0\" cb=\"1\"");
    }

    @Test
    void whatASlowPathBuildDroppedIsNamedAndInNoTotal() throws IOException {
        Shop shop = Shop.build("-Atruffle.dsl.GenerateSlowPathOnly=true");

        Report report = shop.report(temp, () -> shop.create("AisleNode").execute(1), "--include", "*AisleNode");

        assertThat(report.console()).isEqualTo("""
                Specialization coverage
                  Specializations   1 of 1 (100%%)
                  Transitions       none
                  Node classes      1 of 1 (100%%)
                  In no total: 1 specialization dropped by GenerateSlowPathOnly.

                HTML report: %s
                """.formatted(report.html().resolve("index.html")));
        assertThat(report.page("AisleNode").select("#diagram").text())
                .contains("Dropped by GenerateSlowPathOnly, and in no total: doCached");
    }
}
