package dev.lagotto.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lagotto.fixtures.Caches.InlineCacheNode;
import dev.lagotto.recorder.data.CounterId;
import dev.lagotto.recorder.data.DataFileException;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.NodeId;
import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.Run;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.SpecializationId;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.data.TestData;
import dev.lagotto.recorder.data.TestUse;
import dev.lagotto.recorder.data.Uncounted;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class DataFilesTest {
    private static final int HEADER = 20;
    private static final RunData RUN = RunData.builder()
            .add(HistogramTest.sample())
            .add(new TestData(
                    "ünï \"x\"",
                    true,
                    Map.of(new SpecializationId(new NodeId("a.B", "c.L", "f"), "doIt"), new TestUse(1, 2, 3))))
            .addCounter(new CounterId("g", "n"), -5)
            .addInstructions(new Origin("a.Root", "load", "f", "s", "main", "t"), 1L << 40)
            .add(new Uncounted("a.BGen", "a.B", "why", false))
            .build();

    @TempDir
    Path directory;

    @Test
    void whatIsWrittenIsRead() throws IOException {
        Path file = DataFiles.ofThisJvm(directory.resolve("with space"));
        DataFiles.write(RunData.EMPTY, file);
        DataFiles.write(RUN, file);
        assertThat(DataFiles.list(directory)).containsExactly(file);
        assertThat(file.getParent().toFile().list()).hasSize(1);
        assertThat(DataFiles.read(file)).isEqualTo(RUN);
    }

    /** Users keep their files. Never write this one again: a new format gets a sample of its own. */
    @Test
    void formatVersion1StillOpens() throws IOException {
        RunData stored = DataFiles.read(Path.of("src/test/resources/version-1.lagotto"));

        assertThat(Histogram.of(stored) + Counters.of(stored).toString())
                .isEqualToNormalizingNewlines(Files.readString(Path.of("src/test/resources/version-1.txt")));
        assertThat(stored.tests()).isEqualTo(RUN.tests());
        assertThat(stored.instructions()).isEqualTo(RUN.instructions());
    }

    @Test
    void aRunCountsOnceHoweverItIsGiven() throws IOException {
        Path old = Path.of("src/test/resources/version-1.lagotto");
        Path a = write("a", counted(1, "a", true));
        Path b = write("b", counted(10, "b", true));
        Path earlyB = write("early", counted(7, "b", false));
        Path merged = write("merged", DataFiles.merge(List.of(a, b, old)));
        Path copy = Files.copy(old, directory.resolve("copy"));

        RunData sum = DataFiles.merge(List.of(earlyB, a, copy, a, merged, b));
        assertThat(sum).isEqualTo(DataFiles.read(merged));
        assertThat(sum.counters()).containsEntry(new CounterId("g", "n"), 1L + 10 - 5);
        assertThat(sum.runs())
                .extracting(Run::maker)
                .containsExactly(Run.Maker.AGENT, Run.Maker.AGENT, Run.Maker.UNKNOWN);
        assertThat(DataFiles.merge(List.of(earlyB, b))).isEqualTo(DataFiles.read(b));
    }

    @Test
    void mergedFilesThatShareOnlySomeRunsAreRefused() throws IOException {
        Path shared = write("b", counted(1, "b", true));
        Path first = write("ab", DataFiles.merge(List.of(write("a", counted(1, "a", true)), shared)));
        Path second = write("bc", DataFiles.merge(List.of(write("c", counted(1, "c", true)), shared)));
        assertThatThrownBy(() -> DataFiles.merge(List.of(first, second)))
                .hasMessageStartingWith(second + " shares some of its runs with " + first);
    }

    private static RunData counted(long count, String run, boolean whole) {
        return RunData.builder()
                .addCounter(new CounterId("g", "n"), count)
                .build()
                .madeBy(new Run(run, Run.Maker.AGENT, whole));
    }

    private Path write(String name, RunData data) throws IOException {
        DataFiles.write(data, directory.resolve(name));
        return directory.resolve(name);
    }

    @Property(tries = 40, seed = "8")
    void theMergeOfRunsInAnyOrderIsTheRunOfAllTheirNodes(
            @ForAll @Size(max = 6) List<@Size(max = 8) List<@IntRange(max = 5) Integer>> nodes) {
        List<RunData> runs = new ArrayList<>();
        try (Recording whole = Recording.start()) {
            for (List<Integer> values : nodes) {
                try (Recording part = Recording.start()) {
                    values.forEach(TestNodes.in("f" + runs.size(), "a.txt", "x", InlineCacheNode.create())::execute);
                    runs.add(0, part.data());
                }
            }
            RunData.Builder sum = RunData.builder();
            runs.forEach(sum::add);
            assertThat(sum.build().nodes()).isEqualTo(whole.data().nodes());
            assertThat(sum.build().executions()).isEqualTo(whole.data().executions());
        }
    }

    @Test
    void twoVersionsOfAClassStayApart() {
        NodeData node = RUN.nodes().values().iterator().next();
        NodeData other = new NodeData(
                new NodeId(node.id().className(), "", "0"), Stats.NONE, List.of(), Map.of(), Map.of(), Stats.NONE);
        assertThat(RunData.builder().add(node).add(other).build().nodes().values())
                .containsExactly(node, other);
    }

    @Test
    void aBadFileIsRefusedByNameAndNothingIsTouched() throws IOException {
        byte[] good = bytes();
        byte[] newer = good.clone();
        newer[11] = 3;
        byte[] flipped = good.clone();
        flipped[good.length / 2] ^= 1;
        assertRefused(new byte[0], "is damaged (it is empty); delete it and record again");
        assertRefused(Arrays.copyOf(good, good.length - 1), "is damaged (it is cut short); delete it and record again");
        assertRefused(flipped, "is damaged (its checksum is wrong); delete it and record again");
        assertRefused("a,b\n".getBytes(StandardCharsets.UTF_8), "is not a Lagotto data file; move it away");
        assertRefused(
                newer,
                "has format version 3, but this Lagotto reads up to 2; read it with the newer Lagotto that wrote it, or record again");
        assertThat(directory.resolve("a.lagotto")).hasBinaryContent(good);
    }

    /** The checksum is mended, or it would stop every mutant before the reader proper. */
    @Test
    @Timeout(60)
    void anyMutantGivesDataOrAClearErrorInLittleMemory() throws IOException {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        byte[] good = bytes();
        Path file = directory.resolve("mutant.lagotto");
        Path other = write("other", RunData.EMPTY);
        Random random = new Random(7);
        int refused = 0;
        for (int i = 0; i < 2000; i++) {
            Files.write(file, mutant(good, random));
            long before = threads.getCurrentThreadAllocatedBytes();
            try {
                DataFiles.merge(List.of(file, other));
            } catch (DataFileException e) {
                assertThat(e).hasMessageStartingWith(file + " is damaged (");
                refused++;
            }
            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(16 << 20);
        }
        assertThat(refused).isBetween(500, 1950);
    }

    private static byte[] mutant(byte[] good, Random random) {
        byte[] bytes =
                Arrays.copyOf(good, random.nextInt(8) == 0 ? HEADER + 1 + random.nextInt(good.length) : good.length);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = HEADER + random.nextInt(bytes.length - HEADER);
            boolean hugeNumber = random.nextInt(4) == 0;
            Arrays.fill(bytes, at, Math.min(bytes.length, at + (hugeNumber ? random.nextInt(11) : 1)), (byte)
                    (hugeNumber ? -1 : random.nextInt()));
        }
        CRC32 crc = new CRC32();
        crc.update(bytes, HEADER, bytes.length - HEADER);
        return ByteBuffer.wrap(bytes)
                .putInt(12, bytes.length - HEADER)
                .putInt(16, (int) crc.getValue())
                .array();
    }

    private byte[] bytes() throws IOException {
        DataFiles.write(RUN, directory.resolve("a.lagotto"));
        return Files.readAllBytes(directory.resolve("a.lagotto"));
    }

    private void assertRefused(byte[] content, String problem) throws IOException {
        Path bad = Files.write(directory.resolve("b.lagotto"), content);
        assertThatThrownBy(() -> DataFiles.merge(DataFiles.list(directory)))
                .isInstanceOf(DataFileException.class)
                .hasMessage(bad + " " + problem);
        assertThat(bad).hasBinaryContent(content);
    }
}
