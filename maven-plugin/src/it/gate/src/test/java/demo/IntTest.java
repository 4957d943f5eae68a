package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class IntTest {
    @Test
    void doubles() {
        assertEquals(42, TwiceNodeGen.create().execute(21));
    }
}
