package dev.lagotto.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.source.Source;
import dev.lagotto.report.internal.input.Runs;
import dev.lagotto.report.sample.Nodes;
import dev.lagotto.report.sample.Nodes.Unary;
import dev.lagotto.report.sample.Program;
import dev.lagotto.verifier.NodeVerifier;
import dev.lagotto.verifier.ValueSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From real nodes to the words about their sites. */
class FindingsTest {
    private static final String TEXT = "price * count\nstock[key] + stock[other]\nquiet(it)";
    private static final Source SOURCE =
            Source.newBuilder("sample", TEXT, "shop.x").build();

    @TempDir
    Path temp;

    Shop shop;

    @BeforeEach
    void build() throws IOException {
        shop = Shop.usual();
    }

    @Test
    void aSiteTellsItsOwnTypesAndHasItsHelperBelowIt() throws IOException {
        Report report = shop.report(temp, () -> at("price * count", "PriceNode").run(1, 2, 3, "a"));

        assertThat(report.page("findings").select("#UNREPORTED tbody tr").eachText())
                .containsExactly("shop.x:1 in main price * count PriceNode saw <Integer> and <String>."
                        + " Its helper ToNumberNode ran doInt and doText. 1");
        Document page = report.page("programs");
        assertThat(page.select(".story h4").eachText()).containsExactly("PriceNode", "ToNumberNode");
        assertThat(page.select(".story .node").get(1).text())
                .contains(
                        "helper of PriceNode, 4 executions, 1 slow", "doInt <int> 3", "doText activated for <String>");
        report.hasNoMarkupOfUsersAndNoDeadLink();
    }

    @Test
    void anInlineTargetIsNoOperand() throws IOException {
        Report report = shop.report(temp, () -> at("price * count", "LabelNode").run(1, "a"));

        assertThat(report.page("programs").select(".story .node").get(1).text())
                .contains("doInt <int> 1", "doText <String> 1");
    }

    @Test
    void aMegamorphicSiteGivesTheValueOfItsLimitAndRanksByItsGenericCase() throws IOException {
        Report report = shop.report(temp, () -> {
            at("stock[key]", "StockNode").run(1, 1, 1, 1, 1, 1, 1, 2, 3, 4, 5);
            at("stock[other]", "StockNode").run(1, 2, 3, 4, 5, 6);
        });

        String why =
                " StockNode saw <int>. It overflowed doCached, whose limit is 4, with <int>, and went on with doGeneric. ";
        assertThat(report.page("findings").select("#MEGAMORPHIC tbody tr").eachText())
                .containsExactly("shop.x:2 in main stock[other]" + why + 2, "shop.x:2 in main stock[key]" + why + 1);
        assertThat(report.page("findings").select("#UNREPORTED tbody tr")).isEmpty();
        assertThat(report.page("StockNode").select("#s0 dl").text()).contains("limit 4 (shelves)");
    }

    @Test
    void aCacheThatFillsUpAndAClassThatOptsOutAreMarkedButAreNoFindings() throws IOException {
        Report report = shop.report(temp, () -> {
            at("stock[key]", "AisleNode").run(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
            at("quiet(it)", "QuietNode").run(1, "a");
        });

        assertThat(report.page("programs").select(".line mark").eachText()).containsExactly("stock[key]", "quiet(it)");
        assertThat(report.page("findings").select("section:has(table)").eachAttr("id"))
                .containsExactly("NEVER_RAN");
    }

    @Test
    void aSiteWithoutALineNamesItsBuiltinOrSaysThatThereIsNoSource() throws IOException {
        Report report = shop.report(temp, () -> {
            new Program(shop.create("ToNumberNode"), "Math.abs", null).run(1, "a");
            Unary unadopted = shop.create("ToNumberNode");
            unadopted.execute(1);
            unadopted.execute("a");
        });

        assertThat(report.console())
                .contains("builtin Math.abs\n", "an unnamed root (the root has no source information)\n");
    }

    @Test
    void whatTheVerifierProvokesIsNoFinding() throws IOException {
        Path data = Samples.save(
                () -> NodeVerifier.forClass(Nodes.FickleNode.class)
                        .withValues(ValueSet.fresh(Assumption::create))
                        .executing((node, value) -> {
                            node.execute(value);
                            ((Assumption) value).invalidate();
                            return 0;
                        })
                        .run(),
                temp);

        assertThat(Runs.read(List.of(data)).nodes().values())
                .anyMatch(node -> node.respecializations().max() > 20);
        assertThat(Cli.overSample("report", data).outOnExit(0)).doesNotContain("respecializing");
    }

    @Test
    void dataOfFormatOneStillHasItsSitesAndFindings() throws IOException {
        Path html = temp.resolve("html");
        Report report = new Report(
                Cli.overSample("report", Path.of("src/test/resources/sample-format-1.lagotto"), "--html", html)
                        .outOnExit(0),
                html);

        assertThat(report.console())
                .contains(
                        "7   main.x:3 in find: table[key]\n",
                        "LookupNode went from the cache doCached, whose limit is 2, to doGeneric.",
                        "29   main.x:4 in fickle\n",
                        "KindNode ran doIt(String) and doIt(int).");
        assertThat(report.page("programs").select(".line mark").eachText())
                .containsExactly("typeof v", "table[key]", "main.x:4 in fickle", "cold[key]");
        report.hasNoMarkupOfUsersAndNoDeadLink();
    }

    @Test
    void uncachedExecutionsNameTheirCaller() throws IOException {
        Report report = shop.report(temp, this::convertWithoutACache);

        assertThat(report.console())
                .containsPattern("Called by FindingsTest.convertWithoutACache\\(FindingsTest.java:\\d+\\)");
    }

    private void convertWithoutACache() {
        ((Unary) shop.call("shop.ShopFactory$ToNumberNodeGen", "getUncached")).execute(1);
    }

    private Program at(String code, String node) {
        return new Program(shop.create(node), "main", SOURCE.createSection(TEXT.indexOf(code), code.length()));
    }
}
