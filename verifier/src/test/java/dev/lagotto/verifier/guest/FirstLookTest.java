package dev.lagotto.verifier.guest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.verifier.GuestVerifier;
import dev.lagotto.verifier.Verification;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;

/** All functions get a short search in a shared engine before any gets an engine of its own. */
class FirstLookTest {
    private static final int CONTEXTS_TO_START = 3;
    private static final int CONTEXTS_TO_CONFIRM = 3;

    @Property(tries = 12, seed = "1")
    void itFindsAFaultOfTwoEarlierCallsAndOneThatManyCallsHide(@ForAll long seed) {
        AtomicInteger contexts = new AtomicInteger();
        List<Integer> contextsAtEachFault = new ArrayList<>();
        Verification result = GuestVerifier.forLanguage("tiny", () -> {
                    contexts.incrementAndGet();
                    return Context.newBuilder();
                })
                .withValues("1", "2", "0.5", "5L", "'a'", "'b'", "box")
                .withFunctions(1, "sound")
                .withFunctions(2, "add", "join")
                .withBudget(600)
                .withSeed(seed)
                .reportingTo(line -> contextsAtEachFault.add(line.startsWith("fault") ? contexts.get() : 0))
                .run();
        assertThat(result.faults()).hasSize(2);
        assertThat(contextsAtEachFault)
                .filteredOn(count -> count > 0)
                .containsExactly(CONTEXTS_TO_START + CONTEXTS_TO_CONFIRM, CONTEXTS_TO_START + 2 * CONTEXTS_TO_CONFIRM);
    }

    @Test
    void itLeavesCallsForTheSearchProperOfAFunctionWithManyArguments() {
        assertThat(GuestVerifier.forLanguage("tiny")
                        .withValues("1", "0.5", "'a'")
                        .withFunctions(8, "sound")
                        .withBudget(2_000)
                        .verify()
                        .calls())
                .isBetween(1_000L, 2_000L);
    }

    @Test
    void aFunctionThatMakesAnotherHangCostsItNoInput() {
        assertThat(GuestSafetyTest.js("a => { globalThis.spin = true; }", "a => { while (globalThis.spin) {} }")
                        .withValues("1", "'a'")
                        .withCallLimit(Duration.ofMillis(300))
                        .verify()
                        .toString())
                .contains("4 inputs")
                .doesNotContain("did not return");
    }

    @Test
    void aFunctionThatRemovesAnotherHidesNothing() {
        Verification result = GuestSafetyTest.js("a => { delete globalThis.negate; }", "negate")
                .withPrelude("globalThis.negate = a => -a")
                .withFunctions(2, "(a, b) => [-a, b]")
                .withValues("3", "1.5")
                .run();
        assertThat(result.byFunction().get("negate").calls()).isPositive();
        assertThat(result.byFunction().get("(a, b) => [-a, b]").faults()).isNotEmpty();
    }
}
