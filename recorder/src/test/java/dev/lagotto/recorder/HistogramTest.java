package dev.lagotto.recorder;

import static dev.lagotto.recorder.TestNodes.in;
import static dev.lagotto.recorder.TestNodes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lagotto.fixtures.Basics.FallbackNode;
import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.Basics.OverloadedNode;
import dev.lagotto.fixtures.HandWrittenNode;
import dev.lagotto.fixtures.Libraries.Receiver;
import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.fixtures.Rewrites.OverflowNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.Uncounted;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.LongSummaryStatistics;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HistogramTest {
    private final Histogram histogram = Histogram.of(sample());

    static RunData sample() {
        try (Recording recording = Recording.start()) {
            run(in("f", "a.txt", "x + 1", KindNode.create()), 1, 2, 3, true, 'c');
            run(in("g", "a.txt", "y", KindNode.create()), 1);
            run(KindNode.getUncached(), 1);
            run(in("g", "=b.txt", "z\n+ 1", OverflowNode.create()), 1, Integer.MAX_VALUE);
            return recording.data();
        }
    }

    @Test
    void printsABlockForEachClassHottestLast() {
        assertThat(histogram.toString()).isEqualTo("""
                Name                          Instances          Executions          Min    Avg   Max   MaxNode
                OverflowNode                          1    25%            2    22%     2   2.00     2   =b.txt~1-2:0-4
                  doExact <int> (1 rewrite)           1   100%            1    50%     1   1.00     1   =b.txt~1-2:0-4
                  doWide <int>                        1   100%            1    50%     1   1.00     1   =b.txt~1-2:0-4
                  Combinations
                  [doExact, doWide]                   1   100%            2   100%     2   2.00     2   =b.txt~1-2:0-4
                    doExact                           1   100%            1    50%     1   1.00     1   =b.txt~1-2:0-4
                    doWide                            1   100%            1    50%     1   1.00     1   =b.txt~1-2:0-4

                Name                    Instances          Executions         Min    Avg   Max   MaxNode
                KindNode (1 UNCACHED)           3    75%            7   78%     1   2.33     5   a.txt~1:0-4
                  doInt                         3   100%            5   71%     1   1.67     3   a.txt~1:0-4
                    <int>                       2    67%            4   80%     1   2.00     3   a.txt~1:0-4
                    UNCACHED <int>              1    33%            1   20%     1   1.00     1   N/A
                  doDouble                      0     0%            0    0%     0   0.00     0   -
                  doString                      0     0%            0    0%     0   0.00     0   -
                  doOther                       1    33%            2   29%     2   2.00     2   a.txt~1:0-4
                    <Boolean>                   1   100%            1   50%     1   1.00     1   a.txt~1:0-4
                    <Character>                 1   100%            1   50%     1   1.00     1   a.txt~1:0-4
                  Combinations
                  [doInt, doOther]              1    33%            5   71%     5   5.00     5   a.txt~1:0-4
                    doInt                       1   100%            3   60%     3   3.00     3   a.txt~1:0-4
                    doOther                     1   100%            2   40%     2   2.00     2   a.txt~1:0-4
                  UNCACHED [doInt]              1    33%            1   14%     1   1.00     1   N/A
                  [doInt]                       1    33%            1   14%     1   1.00     1   a.txt~1:0
                """);
    }

    @Test
    void printsGroupsAsOneTable() {
        assertThat(histogram.groupBy(Grouping.SOURCE, Grouping.ROOT).toString()).isEqualTo("""
                Specialization               Count   Share   Groups   Min    Avg   Max
                all                              9    100%
                  KindNode.doInt                 5     56%        3     1   1.67     3
                  KindNode.doOther               2     22%        1     2   2.00     2
                  OverflowNode.doExact           1     11%        1     1   1.00     1
                  OverflowNode.doWide            1     11%        1     1   1.00     1
                  source: a.txt                  6     67%
                    KindNode.doInt               4     67%        2     1   2.00     3
                    KindNode.doOther             2     33%        1     2   2.00     2
                    root: f                      5     83%
                      KindNode.doInt             3     60%
                      KindNode.doOther           2     40%
                    root: g                      1     17%
                      KindNode.doInt             1    100%
                  source: =b.txt                 2     22%
                    OverflowNode.doExact         1     50%        1     1   1.00     1
                    OverflowNode.doWide          1     50%        1     1   1.00     1
                    root: g                      2    100%
                      OverflowNode.doExact       1     50%
                      OverflowNode.doWide        1     50%
                  source: (none)                 1     11%
                    KindNode.doInt               1    100%        1     1   1.00     1
                    root: (none)                 1    100%
                      KindNode.doInt             1    100%
                """);
    }

    @Test
    void printingFlushes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        histogram.print(new PrintStream(new BufferedOutputStream(bytes), false, StandardCharsets.UTF_8));
        StringWriter text = new StringWriter();
        histogram.print(new java.io.BufferedWriter(text));
        assertThat(bytes.toString(StandardCharsets.UTF_8))
                .isEqualTo(text.toString())
                .isEqualToNormalizingNewlines(histogram.toString());
    }

    @Test
    void csvHasBinaryNamesAndNoFormulas() {
        assertThat(histogram.only(OverflowNode.class).toCsv()).isEqualTo("""
                node,specialization,instances,executions
                dev.lagotto.fixtures.Rewrites$OverflowNode,doExact,1,1
                dev.lagotto.fixtures.Rewrites$OverflowNode,doWide,1,1
                """);
        assertThat(histogram.only(OverflowNode.class).groupBy(Grouping.SOURCE).toCsv())
                .startsWith("""
                source,node,specialization,executions
                '=b.txt,dev.lagotto.fixtures.Rewrites$OverflowNode,doExact,1
                """);
    }

    @Test
    void eachLevelHasItsCountsAndTheStatisticsOfItsLeaves() {
        Histogram grouped = histogram.groupBy(
                Grouping.NODE_CLASS,
                Grouping.by("named", origin -> !origin.root().isEmpty()));
        assertThat(grouped.groups()).containsOnlyKeys("KindNode", "OverflowNode");
        assertThat(grouped.statistics("KindNode.doInt")).hasToString(new LongSummaryStatistics(2, 1, 4, 5).toString());
        Histogram leaf = grouped.group("KindNode").group("true");
        assertThat(leaf.total()).isEqualTo(6);
        assertThat(leaf.executions(KindNode.class, "doInt")).isEqualTo(4);
        assertThat(leaf.count("KindNode.doDouble")).isZero();
        assertMisuse(
                () -> leaf.instances(KindNode.class, "doInt"),
                "a group knows executions only; ask the histogram that it is part of");
        assertMisuse(() -> grouped.group("KindNod"), "no group KindNod in this histogram; did you mean KindNode?");
    }

    @Test
    void holdsInstructionsToo() {
        Histogram instructions = Histogram.ofInstructions(Map.of(
                new Origin("a.Root", "load", "f", "", "main", ""), 3L,
                new Origin("a.Root", "load", "g", "", "main", ""), 4L,
                new Origin("a.Root", "add", "g", "", "main", ""), 1L));
        assertThat(instructions.toString()).isEqualTo("""
                Instruction   Count   Share
                all               8    100%
                  load            7     88%
                  add             1     13%
                """);
        assertThat(instructions.groupBy(Grouping.ROOT).group("f").count("load")).isEqualTo(3);
        assertMisuse(() -> instructions.count("lod"), "no row lod in this histogram; did you mean load?");
    }

    @Test
    void aWrongNameIsNeverZero() {
        assertThat(histogram.executions(NegateNode.class, "doInt")).isZero();
        assertThat(histogram.executions(FallbackNode.class, "doOther")).isZero();
        assertThat(histogram.executions(Receiver.class, "isExecutable")).isZero();
        assertThat(histogram.executions(KindNode.create().getClass(), "doInt")).isEqualTo(5);
        assertMisuse(
                () -> histogram.executions(KindNode.class, "doIntt"), "no doIntt in KindNode; did you mean doInt?");
        assertMisuse(
                () -> histogram.executions(NegateNode.class, "doIntt"), "no doIntt in NegateNode; did you mean doInt?");
        assertMisuse(
                () -> histogram.executions(OverloadedNode.class, "doIt"),
                "doIt is ambiguous in OverloadedNode; write doIt(int) or doIt(String) or doIt(long, long)");
        assertThatThrownBy(() -> histogram.executions(HandWrittenNode.class, "execute"))
                .isInstanceOf(MisuseException.class)
                .hasMessageContaining("is not a DSL node class");
    }

    @Test
    void aClassThatWasNotInstrumentedIsNeverZero() {
        Histogram partial = Histogram.of(RunData.builder()
                .add(new Uncounted(NegateNode.class.getName() + "Gen", "", "a method is too large", false))
                .build());
        assertMisuse(
                () -> partial.executions(NegateNode.class, "doInt"),
                "NegateNode was not counted: a method is too large");
        assertThat(partial.toString()).isEqualTo("""
                No specialization ran in the classes that were instrumented.

                Not counted:
                  dev.lagotto.fixtures.NegateNodeGen: a method is too large
                """);
    }

    @Test
    void saysWhyItHasNoData() {
        assertThat(Histogram.of(RunData.EMPTY).toString())
                .startsWith("No specialization ran: no DSL node was executed");
    }

    private static void assertMisuse(Runnable call, String message) {
        assertThatThrownBy(call::run).isInstanceOf(MisuseException.class).hasMessage(message);
    }
}
