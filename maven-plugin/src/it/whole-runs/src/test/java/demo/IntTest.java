package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lagotto.junit.SpecializationTest;
import dev.lagotto.recorder.Recording;
import org.junit.jupiter.api.Test;

/** Without the agent, the extension writes this test's recording to a data file. */
@SpecializationTest
class IntTest {
    @Test
    void doubles(Recording recording) {
        assertEquals(42, TwiceNodeGen.create().execute(21));
    }
}
