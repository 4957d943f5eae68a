package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.GuestVerifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The short form of {@link PythonSearch}. */
class PythonSearchIT {
    private static void verifyTwoFunctions() {
        GuestVerifier.forLanguage("python")
                .withPrelude("import math")
                .withValues("0", "3", "True", "None", "[1, 2]")
                .withFunctions(2, "lambda a, b: a ^ b", "lambda a, b: math.log(a, b)")
                .verify();
    }

    @Test
    void findsTheFaultThatTheManualShowsAndOneInABuiltin() throws IOException {
        String manual = Files.readString(Path.of(System.getProperty("lagotto.checkout"), "docs/guest-verifier.md"));
        String shown = manual.replace("\r\n", "\n").replaceFirst("(?s).*?```\n(Order does not matter.*?)\n```.*", "$1");
        assertThatThrownBy(PythonSearchIT::verifyTwoFunctions)
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("Found 2 faults")
                .hasMessageContaining(shown)
                .hasMessageContaining("order MathModuleBuiltins.LogNode.logLO");
    }

    @Test
    void stateOutsideTheNodesOfALargeEngineDoesNotPass() {
        GuestVerifier verifier = GuestVerifier.forLanguage("python")
                .withPrelude("memo = {}")
                .withValues("1", "True", "2")
                .withFunctions(1, "lambda a: memo.setdefault(a, a)");
        assertThatThrownBy(verifier::verify)
                .isInstanceOf(MisuseException.class)
                .hasMessageContaining("state outside the nodes decides its answers");
    }

    @Test
    void searchesMembersWithTheValuesOfTheLongForm() {
        assertThat(GuestVerifier.forLanguage("python")
                        .withPrelude(PythonSearch.PRELUDE)
                        .withValues(PythonSearch.VALUES)
                        .withListedMembersOf(1, "bytearray(b'a b')", "['pop', 'append']")
                        .withBudget(20_000)
                        .run()
                        .faults())
                .singleElement()
                .asString()
                .contains("ByteArrayBuiltins$PopNode");
    }
}
