package dev.lagotto.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.recorder.data.CounterId;
import dev.lagotto.recorder.data.RunData;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class CountersTextTest {
    private final Counters counters = Counters.of(RunData.builder()
            .addCounter(new CounterId("~Allocations", "frame"), 5)
            .addCounter(new CounterId("Calls", "native"), 3)
            .addCounter(new CounterId("Calls", "indirect"), 2_495)
            .addCounter(new CounterId("Calls", "=A1, \"quoted\""), 2)
            .addCounter(new CounterId("Calls", "direct"), 7_500)
            .addElapsed(Duration.ofSeconds(2))
            .build());

    @Test
    void sortsFoldsSmallRowsAndShowsRates() {
        assertThat(counters).hasToString("""
                Counter         Value    Share
                Calls          10,000
                  direct        7,500    75.0%
                  indirect      2,495    25.0%
                  (2 more)          5     0.1%
                ~Allocations    2.5/s
                  frame         2.5/s   100.0%
                """);
    }

    @Test
    void foldsRowsPastTheLimit() {
        assertThat(counters.toText(1)).contains("""
                  direct        7,500    75.0%
                  (3 more)      2,500    25.0%
                """);
    }

    @Test
    void csvHasEveryRow() {
        assertThat(counters.toCsv()).isEqualTo("""
                group,name,value,per_second
                Calls,direct,7500,
                Calls,indirect,2495,
                Calls,native,3,
                Calls,"'=A1, ""quoted""\",2,
                ~Allocations,frame,5,2.500
                """);
    }

    @Test
    void saysWhenThereIsNothing() {
        assertThat(Counters.of(RunData.EMPTY)).hasToString("No named counter was incremented while recording.\n");
    }
}
