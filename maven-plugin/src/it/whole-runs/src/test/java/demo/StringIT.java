package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class StringIT {
    @Test
    void doubles() {
        if (Boolean.getBoolean("halt")) {
            Runtime.getRuntime().halt(1);
        }
        assertEquals("aa", TwiceNodeGen.create().execute("a"));
    }
}
