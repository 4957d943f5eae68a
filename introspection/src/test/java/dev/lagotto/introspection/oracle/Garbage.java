package dev.lagotto.introspection.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.Reference;

/** Waits for the garbage collector. */
public final class Garbage {
    private Garbage() {}

    public static void assertCollected(Reference<?> reference) {
        for (int attempt = 0; attempt < 10 && !reference.refersTo(null); attempt++) {
            System.gc();
        }
        assertThat(reference.get()).as("what should have been collected").isNull();
    }
}
