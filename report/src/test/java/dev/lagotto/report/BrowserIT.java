package dev.lagotto.report;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import dev.lagotto.recorder.RecordedTest;
import dev.lagotto.report.sample.Program;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The report in real Chromium, opened from disk. Screenshots go to target/screenshots. */
class BrowserIT {
    @TempDir
    static Path temp;

    static Playwright playwright;
    static Browser browser;

    final List<String> faults = new ArrayList<>();
    Page page;
    Locator names;

    @BeforeAll
    static void start() throws Exception {
        Samples.save(Samples.full(Samples.MARKUP), temp.resolve("data"));
        Cli.overSample(
                        "report",
                        temp.resolve("data"),
                        "--sources",
                        "src/test/java",
                        "--html",
                        temp.resolve("my report"))
                .outOnExit(0);
        reportOnGraalJs();
        Path chromium = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder).resolve(System.getProperty("chromium", "chromium")))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(
                        () -> new IllegalStateException("no chromium on the PATH; install it, or set -Dchromium=FILE"));
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        // No check here is about speed.
        PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
        browser = playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(chromium));
    }

    /** A ten-line program on stock GraalJS. */
    private static void reportOnGraalJs() throws Exception {
        Path program = Files.writeString(temp.resolve("cart.js"), """
                function total(price, count) {
                  return price * count;
                }
                function label(item, key) {
                  return item[key];
                }
                const prices = [3, 2.5, "4", 7];
                for (let i = 0; i < 2000; i++) total(prices[i % 4], i % 5);
                for (let i = 0; i < 300; i++) label({["k" + i % 9]: i}, "k" + i % 9);
                for (let i = 0; i < 30; i++) Math.sin(i % 2 ? i : "1");
                """);
        Source source = Source.newBuilder("js", program.toFile()).build();
        Path data = Samples.save(
                () -> {
                    try (Context context = Context.newBuilder("js")
                            .option("engine.WarnInterpreterOnly", "false")
                            .build()) {
                        context.eval(source);
                    }
                },
                temp.resolve("js data"));
        Path js = Path.of(Class.forName("com.oracle.truffle.js.lang.JavaScriptLanguage")
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Cli report = Cli.run("report", data, "--classes", js, "--guest-sources", program, "--html", temp.resolve("js"));
        report.outOnExit(0);
        assertThat(report.err()).doesNotContain("Warning");
    }

    @AfterAll
    static void stop() {
        if (playwright != null) {
            playwright.close();
        }
    }

    @BeforeEach
    void openTheSample() {
        page = browser.newPage(new Browser.NewPageOptions().setOffline(true).setViewportSize(1280, 800));
        page.onPageError(faults::add);
        page.onRequestFailed(request -> faults.add(request.url()));
        open("my report/index.html");
        names = page.locator("#nodes tbody a");
    }

    @AfterEach
    void nothingWentWrong() {
        page.close();
        assertThat(faults).isEmpty();
    }

    @Test
    void searchesAndOpensANodeByKeyboard() {
        page.keyboard().press("/");
        page.keyboard().type("dogeneric");
        assertThat(names).hasText(new String[] {"LookupNode"});
        assertThat(page.locator("#nodes [role=status]")).hasText("1 of 6");

        page.keyboard().press("Enter");
        assertThat(page.locator("h1")).hasText("LookupNode");
        assertThat(page.locator("#sites .guest").first()).hasText(Samples.MARKUP);
        assertThat(page.title()).startsWith("LookupNode");
    }

    @Test
    void sortsByKeyboard() {
        page.keyboard().press("/");
        page.keyboard().press("Tab");
        page.keyboard().press("Enter");
        assertThat(names).hasText(new String[] {
            "BoxingNode", "FickleNode", "KindNode", "LookupNode", "NeverLoadedNode", "TwiceNode"
        });

        page.locator("#nodes th button").getByText("Executions").press("Space");
        assertThat(names.first()).hasText("FickleNode");
        page.keyboard().press("Space");
        assertThat(names.first()).hasText("NeverLoadedNode");
        assertThat(page.locator("#nodes th[aria-sort=ascending]")).hasText("Executions");
    }

    @Test
    void followsTheSystemThemeUntilSwitched() {
        String light = "rgb(246, 247, 249)";
        for (ColorScheme scheme : List.of(ColorScheme.LIGHT, ColorScheme.DARK)) {
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
            assertThat(page.locator("body"))
                    .hasCSS("background-color", scheme == ColorScheme.LIGHT ? light : "rgb(17, 21, 28)");
            page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target/screenshots", scheme + ".png")));
        }
        page.locator("#theme").press("Enter");
        names.first().click();
        assertThat(page.locator("body")).hasCSS("background-color", light);
    }

    @Test
    void showsAllOfGraalJsOnRequest() {
        open("js/index.html");

        assertThat(names).hasCount(150);
        page.locator("#nodes input").fill("JSAddNode doStringInt");
        assertThat(names).hasText(new String[] {"JSAddNode"});

        page.locator("#packages .more").click();
        page.locator("#packages").getByText("com.oracle.truffle.js.nodes.unary").click();
        assertThat(page.locator("#nodes input")).hasValue("in:com.oracle.truffle.js.nodes.unary;");
        assertThat(page.locator("#nodes tbody .muted").allTextContents())
                .isNotEmpty()
                .containsOnly("com.oracle.truffle.js.nodes.unary");

        page.locator("#nodes input").fill("");
        assertThat(page.locator("#nodes .more")).hasText("Show all 1271");
        page.locator("#nodes .more").click();
        assertThat(names).hasCount(1271);
    }

    @Test
    void backAndReloadGiveTheSameView() {
        open("js/index.html");
        page.locator("#nodes input").fill("access");
        page.locator("#nodes th button").getByText("Missed").click();
        page.locator("#packages .more").click();
        page.locator("#nodes input").fill("s.n");
        page.locator("#nodes .more").click();
        String[] before = names.allTextContents().toArray(String[]::new);
        assertThat(before.length).isBetween(151, 1270);

        names.nth(200).click();
        assertThat(page.locator("#diagram")).isVisible();
        page.goBack();

        assertThat(page.locator("#nodes input")).hasValue("s.n");
        assertThat(page.locator("#nodes th[aria-sort=descending]")).hasText("Missed");
        assertThat(names).hasText(before);
        assertThat(names.nth(200)).isInViewport();
        page.reload();
        assertThat(names).hasText(before);
        assertThat(page.locator("#packages .more")).isHidden();
    }

    @Test
    void theExactNameComesFirstAndAMethodOpensAtItsPlace() {
        for (String name : List.of("SinNode", "InNode", "sinnode")) {
            open("js/index.html");
            page.locator("#nodes th button").getByText("Node class").click();
            page.locator("#nodes input").fill(name);
            page.keyboard().press("Enter");
            assertThat(page.locator("h1")).hasText(Pattern.compile("^" + name + "$", Pattern.CASE_INSENSITIVE));
        }
        for (String name : List.of("JSAddNode.doString", "JSAddNode#doString")) {
            open("js/index.html");
            page.locator("#nodes input").fill(name);
            page.keyboard().press("Enter");
            assertThat(page.locator("section:target h3")).hasText("doString");
        }
    }

    @Test
    void slashBringsTheResultsIntoSight() {
        open("js/index.html");
        assertThat(names.first()).not().isInViewport();

        page.keyboard().press("/");
        assertThat(names.nth(9)).isInViewport();
        page.keyboard().type("JSAddNode");
        assertThat(names.first()).isInViewport();
    }

    @Test
    void rowsWithoutAFigureSortLast() {
        open("js/index.html");
        for (int direction = 0; direction < 2; direction++) {
            page.locator("#nodes th button").getByText("Transitions").click();
            assertThat(page.locator("#nodes tbody td:nth-child(5)").first()).containsText("/");
        }
    }

    @Test
    void oneSearchReachesAllFindings() {
        open("my report/lagotto-pages/findings.html");

        page.keyboard().press("/");
        page.keyboard().type("main.x:");

        assertThat(page.locator("tbody a"))
                .hasText(new String[] {"main.x:3 in find", "main.x:4 in fickle", "main.x:2 in kind"});
        assertThat(page.locator("#NEVER_RAN")).isHidden();
    }

    @Test
    void twoClicksTellWhichExpressionIsPolymorphicAndOnWhichTypes() {
        open("js/index.html");

        page.locator("nav").getByText("Programs").click();
        assertThat(page.locator(".story:visible")).hasCount(0);
        page.locator(".line mark").getByText("* count").click();

        Locator story = page.locator(".story:visible");
        assertThat(story).isInViewport();
        assertThat(story.locator("h3")).hasText("price * count");
        assertThat(story.locator(".node").first()).containsText("JSMultiplyNode");
        assertThat(story.locator(".node").first()).containsText("<TruffleString Integer>");
        page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target/screenshots/programs.png")));
        page.goBack();
        assertThat(story).hasCount(0);

        page.locator(".line .pin.megamorphic").first().press("Enter");
        assertThat(story).containsText("whose limit is 2");
        assertThat(story).isFocused();
    }

    @Test
    void aLongSourceOpensAtItsSiteAndTakesFewElements() throws IOException {
        String text = "print(table[key]) // <img src=x onerror=alert(1)>\n".repeat(100_000);
        Files.writeString(temp.resolve("long.x"), text);
        Path html = Report.in(temp, Samples.withSites("long.x", text, text.length() / 10 * 9 + 6, 10))
                .html();
        page.navigate(html.resolve("index.html").toUri().toString());

        page.getByText("long.x:90001").click();

        assertThat(page.locator(".story")).isInViewport();
        assertThat(page.locator(".line mark")).isInViewport();
        assertThat((int) page.evaluate("document.querySelectorAll('*').length")).isLessThan(1000);
        assertThat(
                        page.evaluate(
                                "[...document.querySelectorAll('.plain, .line')].map(e => e.textContent.trimEnd() + '\\n').join('').length"))
                .isEqualTo(text.length());
        assertThat(page.evaluate("document.querySelector('.plain + .plain').offsetHeight"))
                .isEqualTo(500 * 22);
    }

    @Test
    void aTestOpensFromASpecializationAndFromTheList() throws IOException {
        Path html = Report.in(temp, Samples.record(() -> {
                    Program.twice(1);
                    for (int i = 0; i < 300; i++) {
                        try (RecordedTest unused = RecordedTest.begin(i + " " + Samples.MARKUP)) {
                            Program.twice(i < 8 ? new Object[] {1, 2, Integer.MAX_VALUE} : new Object[] {1});
                        }
                    }
                }))
                .html();
        page.navigate(html.resolve("index.html").toUri().toString());
        names.getByText("TwiceNode").click();

        page.locator("#s1").getByText("3 other tests").click();
        assertThat(page.locator("#tests tbody tr")).hasCount(8);
        page.locator("#tests tbody a").last().click();
        assertThat(page.locator("h1")).hasText("7 " + Samples.MARKUP);
        assertThat(page.locator("#uses tbody td"))
                .hasText(new String[] {"TwiceNode", "doInt", "2", "1", "1", "TwiceNode", "doLong", "1", "1", "0"});

        page.locator("nav").getByText("Tests").click();
        assertThat(page.locator("#tests tbody a").first()).hasText("(outside tests)");
        page.locator("input").fill("299 =1");
        page.keyboard().press("Enter");
        assertThat(page.locator("h1")).hasText("299 " + Samples.MARKUP);
    }

    @Test
    void aPhoneNeedsNoSidewaysScrollingAndCutsNoFigure() throws IOException {
        page.setViewportSize(390, 800);
        Report js = new Report("", temp.resolve("js"));
        List<String> parts = List.of(
                "index", "programs.", "findings", "next", ".JSAddNode-", ".JSMultiplyNode-", "JSRegExpMatchAllNode-");
        for (String part : parts) {
            page.navigate(Path.of(js.page(part).location()).toUri().toString());
            if (part.equals("programs.")) {
                page.locator(".line .pin").first().click();
            }
            assertThat((List<?>) page.evaluate("""
                    [...document.querySelectorAll('main, section, .n, .tag, td, .story')]
                      .filter(e => e.checkVisibility() && (e.getBoundingClientRect().right > 390
                        || (e.matches('.diagram .n') && e.getBoundingClientRect().right > e.parentNode.getBoundingClientRect().right)
                        || (e.matches('td:not(.n)') && e.offsetWidth < 200)))
                      .map(e => e.textContent.slice(0, 40))""")).as(part).isEmpty();
            assertThat(page.evaluate("document.documentElement.scrollWidth"))
                    .as(part)
                    .isEqualTo(390);
        }
    }

    @Test
    void graalJsHasNoDeadLink() throws IOException {
        new Report("", temp.resolve("js")).hasNoMarkupOfUsersAndNoDeadLink();
    }

    private void open(String file) {
        page.navigate(temp.resolve(file).toUri().toString());
    }
}
