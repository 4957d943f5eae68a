package dev.lagotto.verifier.guest;

import static dev.lagotto.verifier.guest.GuestFaultsTest.tiny;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.GuestVerifier;
import dev.lagotto.verifier.Verification;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** It raises no false alarm, and it ends. */
class GuestSafetyTest {
    static GuestVerifier js(String... functions) {
        return GuestVerifier.forLanguage("js")
                .withFunctions(1, functions)
                .withBudget(1_500)
                .reportingTo(line -> {});
    }

    @Test
    void chanceAndTimeAreNamedAndNoFault() {
        Verification result = js(
                        "a => Math.random()", "a => Math.random() < 0.5", "a => Math.random() < 0.02", "a => a")
                .withFunctions(1, "a => Math.floor(Date.now() / 5)")
                .withValues("1", "'a'")
                .verify();
        assertThat(result.byFunction().get("a => Math.random()").toString()).contains("fresh runs differ");
        assertThat(result.byFunction().get("a => a").toString()).doesNotContain("fresh runs differ");
    }

    @Test
    void stateThatTheGuestKeepsIsNoFault() {
        js("a => ++count", "a => { const old = last; last = a; return old; }", "a => seen.add(a).size")
                .withPrelude("let count = 0, last, seen = new Set();")
                .withValues("1", "'a'", "[]")
                .verify();
        assertThat(tiny("toggle").withValues("1", "2").run().faults()).isEmpty();
    }

    @Test
    void aFunctionThatTheGuestsStateDecidesDoesNotPass() {
        Verification result = tiny("latch").withValues("1", "2").run();
        assertThat(result.faults()).isEmpty();
        assertThat(result.whyNotApplied(Check.ORDER)).contains("state outside the nodes decides its answers");
    }

    @Test
    void aSoundFunctionDoesNotCoverForOneThatWasNotChecked() {
        GuestVerifier verifier = tiny("sound", "latch").withValues("1", "2");
        assertThatThrownBy(verifier::verify)
                .isInstanceOf(MisuseException.class)
                .hasMessageContainingAll("latch: state outside the nodes", "skippingFunctions");
        verifier.skippingFunctions("latch").verify();
    }

    @Test
    void aCallThatHangsIsNamedAndTheRestIsSearched() {
        String function = "a => { while (a === 0) {} return a; }";
        Verification result = js(function)
                .withValues("0", "1", "'a'")
                .withCallLimit(Duration.ofMillis(300))
                .verify();
        assertThat(result.toString()).contains(function + " with (0) did not return within 300 ms", "2 inputs");
    }

    @Test
    void aValueThatHangsTwiceIsLeftOut() {
        Verification result = GuestVerifier.forLanguage("js")
                .withFunctions(2, "(a, b) => { while (b === 0) {} }")
                .withValues("0", "1", "2", "3")
                .withBudget(500)
                .withCallLimit(Duration.ofMillis(300))
                .verify();
        assertThat(result.toString()).contains("so no input with 0 as argument 2 is tried", "12 inputs");
    }

    @Test
    void aCallThatExitsIsNamed() {
        Verification result =
                tiny("exitOnZero", "half").withValues("0", "1", "2.5").run();
        assertThat(result.faults()).hasSize(1);
        assertThat(result.toString()).contains("exitOnZero with (0) exits");
    }

    @Test
    void endlessRecursionIsNamed() {
        assertThat(js("function down(n) { return n === 0 ? 0 : 1 + down(n - 1); }")
                        .withValues("-1", "0", "3", "4", "5")
                        .withCallLimit(Duration.ofSeconds(20))
                        .verify()
                        .toString())
                .containsPattern("with \\(-1\\) (exhausted the stack|is too slow)");
    }

    @Test
    void aFunctionThatNeverReturnsDoesNotPass() {
        GuestVerifier verifier = tiny("exitOnZero").withValues("0");
        assertThat(verifier.run().whyNotApplied(Check.ORDER)).isPresent();
        assertThatThrownBy(verifier::verify)
                .isInstanceOf(MisuseException.class)
                .hasMessageStartingWith("1 function could not be checked:\n  exitOnZero: every input crashes");
    }

    @Test
    void theTimeLimitEndsTheSearchAndSaysSo() {
        Verification result = js("a => a + 1")
                .withValues("1", "'a'")
                .withTimeLimit(Duration.ofNanos(1))
                .run();
        assertThat(result.whyNotApplied(Check.ORDER)).contains("the time ran out before its turn");
    }

    @Test
    void aBudgetThatAllowsNoOrderDoesNotPass() {
        assertThat(tiny("half").withValues("1", "2.5").withBudget(2).run().whyNotApplied(Check.ORDER))
                .contains("the budget ran out before any order was tried");
    }

    @Test
    void anInterruptEndsIt() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(tiny("sound").withValues("1")::run).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aContextCannotReadFiles(@TempDir Path folder) throws Exception {
        Path script = Files.writeString(folder.resolve("script.js"), "1");
        assertThatThrownBy(js("a => a").withPrelude("load('" + script + "')").withValues("1")::run)
                .hasMessageContaining("not allowed");
    }

    @Test
    void everyCallIsAnExercise() {
        tiny("needsExercise").withValues("1", "2").verify();
    }
}
