package dev.lagotto.verifier.guest;

import static dev.lagotto.verifier.guest.GuestFaultsTest.tiny;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.GuestVerifier;
import dev.lagotto.verifier.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KnownFaultsTest {
    private static final String HALF = "order Builtins.HalfNode.doNumber";

    @TempDir
    Path folder;

    private GuestVerifier accepting(String text, String... functions) throws IOException {
        Path file = Files.writeString(folder.resolve("faults.txt"), text);
        return tiny(functions).withValues("1", "2.5", "'a'").acceptingFaultsIn(file);
    }

    @Test
    void onlyANewFaultFails() throws IOException {
        Verification result =
                accepting(HALF + "\norder Gone.doIt\n", "half", "inlined").run();
        assertThat(result.faults()).singleElement().asString().contains("KindNode");
        assertThat(result.byFunction().get("half").faults()).isEmpty();
        assertThat(result.toString()).contains("found again: \n  " + HALF, "not found: \n  order Gone.doIt");
    }

    @Test
    void aFileAsEditorsSaveIt() throws IOException {
        accepting("\uFEFF# ours\r\n\r\n\t" + HALF.replace(" ", "  ") + " ", "half")
                .verify();
    }

    @Test
    void aStrayLineOrAMissingFileIsMisuse() throws IOException {
        assertThatThrownBy(accepting("\nHalfNode\n", "half")::run)
                .isInstanceOf(MisuseException.class)
                .hasMessageContaining("faults.txt:2");
        assertThatThrownBy(tiny("half").withValues("1").acceptingFaultsIn(folder.resolve("none.txt"))::run)
                .isInstanceOf(MisuseException.class)
                .hasMessageContaining("-Dlagotto.faults.accept=true");
    }

    @Test
    void theFileGrowsOnlyOnRequestAndLosesNothing() throws IOException {
        GuestVerifier verifier = accepting("# ours\norder Gone.doIt\n", "half");
        assertThat(verifier.run().faults()).hasSize(1);
        assertThat(folder.resolve("faults.txt")).hasContent("# ours\norder Gone.doIt");
        System.setProperty("lagotto.faults.accept", "true");
        try {
            verifier.verify();
        } finally {
            System.clearProperty("lagotto.faults.accept");
        }
        assertThat(folder.resolve("faults.txt")).hasContent("# ours\norder Gone.doIt\n" + HALF);
        verifier.verify();
    }
}
