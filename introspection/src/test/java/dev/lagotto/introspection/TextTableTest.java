package dev.lagotto.introspection;

import static dev.lagotto.introspection.internal.text.TextTable.Align.LEFT;
import static dev.lagotto.introspection.internal.text.TextTable.Align.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.introspection.internal.text.TextTable;
import org.junit.jupiter.api.Test;

class TextTableTest {
    @Test
    void aLongLabelStandsAboveItsFiguresAndWidensNothing() {
        String label = "x".repeat(81);
        assertThat(new TextTable(LEFT, RIGHT).row("short", "10").row(label, "2").lines())
                .containsExactly("short   10", label, "         2");
    }
}
