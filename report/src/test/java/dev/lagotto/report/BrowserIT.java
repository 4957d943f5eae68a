package dev.lagotto.report;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.ColorScheme;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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
    static void start() throws IOException {
        Samples.save(Samples.full(Samples.MARKUP), temp.resolve("data"));
        Cli.overSample(
                        "report",
                        temp.resolve("data"),
                        "--sources",
                        "src/test/java",
                        "--html",
                        temp.resolve("my report"))
                .outOnExit(0);
        Path chromium = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder).resolve(System.getProperty("chromium", "chromium")))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(
                        () -> new IllegalStateException("no chromium on the PATH; install it, or set -Dchromium=FILE"));
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(chromium));
    }

    @AfterAll
    static void stop() {
        if (playwright != null) {
            playwright.close();
        }
    }

    @BeforeEach
    void open() {
        page = browser.newPage(new Browser.NewPageOptions().setOffline(true));
        page.onPageError(faults::add);
        page.onRequestFailed(request -> faults.add(request.url()));
        page.navigate(temp.resolve("my report/index.html").toUri().toString());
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
        assertThat(page.locator(".guest").first()).hasText(Samples.MARKUP);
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
    void showsAllOfGraalJsOnRequest() throws Exception {
        Path js = Path.of(Class.forName(
                        "com.oracle.truffle.js.lang.JavaScriptLanguage",
                        false,
                        getClass().getClassLoader())
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Cli report = Cli.run("report", temp.resolve("data"), "--classes", js, "--html", temp.resolve("js"));
        report.outOnExit(0);
        assertThat(report.err()).doesNotContain("Warning");
        page.navigate(temp.resolve("js/index.html").toUri().toString());

        assertThat(names).hasCount(150);
        page.locator("#nodes input").fill("JSAddNode doStringInt");
        assertThat(names).hasText(new String[] {"JSAddNode"});

        page.locator("#packages .more").click();
        page.locator("#packages a[data-group='com.oracle.truffle.js.nodes.unary']")
                .click();
        assertThat(page.locator("#nodes tbody .muted").allTextContents())
                .isNotEmpty()
                .containsOnly("com.oracle.truffle.js.nodes.unary");

        page.locator("#nodes input").fill("");
        assertThat(page.locator("#nodes .more")).hasText("Show all 1271");
        page.locator("#nodes .more").click();
        assertThat(names).hasCount(1271);
    }
}
