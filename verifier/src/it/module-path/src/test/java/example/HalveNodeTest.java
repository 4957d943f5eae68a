package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.oracle.truffle.api.interop.InteropLibrary;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.ForeignValue;
import dev.lagotto.verifier.NodeVerifier;
import dev.lagotto.verifier.Verification;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The expected values are those of the class path. */
class HalveNodeTest {
    @Test
    void findsTheFault() {
        assertEquals("dev.lagotto.verifier", NodeVerifier.class.getModule().getName());

        Verification verification =
                NodeVerifier.forClass(HalveNode.class).withValues(1, 2L).run();

        assertEquals(
                List.of("(1) gives Half{value: 0.0} on a fresh node, but gives Half{value: 0.5} after 1 other call"),
                verification.faults().stream().map(Fault::summary).toList());
        assertEquals(4, verification.states());
        assertTrue(verification.isExhaustive());
    }

    @Test
    void readsTrufflesOwnDispatcher() {
        Verification verification = NodeVerifier.forLibrary(InteropLibrary.class)
                .executing((interop, value) -> interop.isNull(value))
                .withValues(1, "a", ForeignValue.NULL)
                .verify();

        assertTrue(verification.isExhaustive());
        assertEquals(16, verification.states());
    }
}
