package dev.lagotto.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.recorder.RecordedTest;
import dev.lagotto.report.sample.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManyTestsTest {
    @TempDir
    Path temp;

    @Test
    void aTestAddsNoFileAndFewBytes() throws IOException {
        Report few = report("few", 300);
        Report many = report("many", 3300);

        assertThat(many.pages()).hasSameSizeAs(few.pages());
        assertThat((bytes(many) - bytes(few)) / 3000).isBetween(20L, 100L);
    }

    @Test
    void theRowsOfASpecializationAddUpToItsExecutions() throws IOException {
        Report report = report("run", 7);

        assertThat(report.page("TwiceNode-").select("#s0 header .tag").text()).isEqualTo("30 executions");
        assertThat(report.page("TwiceNode-").select("#s0 li").eachText())
                .containsExactly(
                        "Suite.test[6] 7",
                        "Suite.test[5] 6",
                        "Suite.test[4] 5",
                        "Suite.test[3] 4",
                        "Suite.test[2] 3",
                        "2 other tests 3",
                        "(outside tests) 2");
        assertThat(report.page("tests").select("#tests tbody tr").eachText())
                .startsWith("(outside tests) 2 1 0 0", "Suite.test[0] 1 1 1 0");
    }

    private Report report(String name, int tests) throws IOException {
        Path data = Samples.save(
                () -> {
                    Program.twice(1, 2);
                    for (int i = 0; i < tests; i++) {
                        try (RecordedTest unused = RecordedTest.begin("Suite.test[" + i + "]")) {
                            Program.twice(Collections.nCopies(1 + i % 50, 1).toArray());
                        }
                    }
                },
                temp.resolve(name));
        Path html = temp.resolve(name + "-html");
        return new Report(Cli.overSample("report", data, "--html", html).outOnExit(0), html);
    }

    private static long bytes(Report report) throws IOException {
        long bytes = 0;
        for (Path page : report.pages()) {
            bytes += Files.size(page);
        }
        return bytes;
    }
}
