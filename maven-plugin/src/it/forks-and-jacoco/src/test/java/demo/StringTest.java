package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class StringTest {
    @Test
    void doubles() {
        assertEquals("aa", TwiceNodeGen.create().execute("a"));
    }
}
