package dev.lagotto.junit;

import dev.lagotto.verifier.GuestVerifier;
import dev.lagotto.verifier.NodeVerifier;
import dev.lagotto.verifier.Verification;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.opentest4j.TestAbortedException;

/** Presents a {@link NodeVerifier} or a {@link GuestVerifier} to a {@code @TestFactory}. */
public final class VerifierTests {
    private VerifierTests() {}

    /**
     * Runs the search now, and returns one test for each check that is switched on. A check that had nothing to work
     * on, such as the comparison with an uncached version that does not exist, is aborted and does not pass.
     */
    public static Stream<DynamicTest> of(NodeVerifier<?> verifier) {
        Verification verification = verifier.run();
        return verification.checks().stream()
                .map(check -> DynamicTest.dynamicTest(check.title(), () -> {
                    verification.requireNoFault(check);
                    verification.whyNotApplied(check).ifPresent(VerifierTests::abort);
                }));
    }

    /**
     * Runs the search now, and returns one test for each guest function, named by its source. A function whose answers
     * could not be compared is aborted and does not pass.
     */
    public static Stream<DynamicTest> of(GuestVerifier verifier) {
        return verifier.run().byFunction().entrySet().stream()
                .map(function -> DynamicTest.dynamicTest(function.getKey(), () -> {
                    Verification result = function.getValue();
                    result.requireNoFault();
                    result.checks().forEach(check -> result.whyNotApplied(check).ifPresent(VerifierTests::abort));
                }));
    }

    /** JUnit's own {@code Assumptions.abort} came with 5.9. */
    private static void abort(String reason) {
        throw new TestAbortedException(reason);
    }
}
