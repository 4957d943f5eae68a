package dev.lagotto.recorder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DumpTest {
    private static final Counter WORK = Counter.of("Work", "done");

    private final PrintStream realOut = System.out;
    private final PrintStream realErr = System.err;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final ByteArrayOutputStream dumps = new ByteArrayOutputStream();
    private CounterRecording recording;
    private Dump dump;

    @BeforeEach
    @BeforeTry
    void capture() {
        output.reset();
        dumps.reset();
        System.setOut(new PrintStream(output, true, ISO_8859_1));
        System.setErr(System.out);
        recording = CounterRecording.start();
        dump = Dump.of(recording).to(new PrintStream(dumps, true, UTF_8));
    }

    @AfterEach
    @AfterTry
    void restore() {
        recording.close();
        System.setOut(realOut);
        System.setErr(realErr);
    }

    @Test
    void leavesOutWhatIsOutsideTheMarkers() {
        PrintStream before = System.out;
        Dump.Running running = dump.asCsv().from("begin").until("score").start();
        for (int work : new int[] {20, 300}) {
            WORK.add(1);
            System.out.println("score of the warm-up");
            System.out.printf("%s %d: ", "begin", work);
            WORK.add(work);
            System.err.println("score");
        }
        WORK.add(1);
        running.close();

        assertThat(dumped()).containsExactly(20L, 300L);
        assertThat(System.out).isSameAs(before);
    }

    @Test
    void oneMarkerCanStartAndEnd() {
        Dump.Running running = dump.asCsv().from("==").until("==").start();
        for (int work = 1; work <= 4; work++) {
            System.out.println("==");
            WORK.add(work);
        }
        running.close();

        assertThat(dumped()).containsExactly(1L, 3L);
    }

    @Property(tries = 50, seed = "3")
    void findsAMarkerHoweverItIsCutUp(@ForAll @IntRange(min = 1, max = 12) int piece) {
        Dump.Running running = dump.asCsv().from("aab ä").start();
        WORK.add(1);
        byte[] bytes = "aaaab aaab ä\r\n".getBytes(UTF_8);
        for (int i = 0; i < bytes.length; i += piece) {
            System.out.write(bytes, i, Math.min(piece, bytes.length - i));
        }
        WORK.add(2);
        running.close();

        assertThat(dumped()).containsExactly(2L);
        assertThat(output.toByteArray()).isEqualTo(bytes);
    }

    @Test
    void outputKeepsItsEncodingAndANumberCanBeAMarker() {
        Dump.Running running = dump.asCsv().from("é7").start();
        WORK.add(1);
        System.out.print('é');
        System.out.println(7);
        WORK.add(2);
        running.close();

        assertThat(output.toString(ISO_8859_1)).isEqualToNormalizingNewlines("é7\n");
        assertThat(dumped()).containsExactly(2L);
    }

    @Test
    void saysWhenTheStartMarkerNeverCame() {
        Dump.Running running = dump.from("begin").start();
        WORK.add(1);
        running.close();

        assertThat(dumps.toString(UTF_8).strip())
                .isEqualTo("Lagotto: The start marker \"begin\" did not come through System.out or System.err,"
                        + " so there is no dump");
    }

    @Test
    void saysWhenTheEndMarkerNeverCame() {
        Dump.Running running = dump.until("score").start();
        WORK.add(1234);
        running.close();
        running.close();

        assertThat(dumps.toString(UTF_8))
                .contains("The end marker \"score\" did not come", "1,234")
                .containsOnlyOnce("Lagotto, at the end (");
    }

    @Test
    @org.junit.jupiter.api.Timeout(20)
    void timerPrintsTheTotalsSoFar() throws InterruptedException {
        WORK.add(5);
        Dump.Running running = dump.asCsv().every(Duration.ofMillis(5)).start();
        while (dumped().size() < 2) {
            Thread.sleep(5);
        }
        WORK.add(1);
        running.close();

        assertThat(dumped()).startsWith(5L, 5L).endsWith(6L);
    }

    private List<Long> dumped() {
        return dumps.toString(UTF_8)
                .lines()
                .filter(line -> line.startsWith("Work,done,"))
                .map(line -> Long.valueOf(line.replaceAll("\\D", "")))
                .toList();
    }
}
