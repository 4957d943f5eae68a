package dev.lagotto.report.internal.gate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.lagotto.report.internal.input.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;

class BaselineTest {
    private final Path file = Files.createTempFile("baseline", ".txt");

    BaselineTest() throws IOException {}

    @AfterProperty
    void delete() throws IOException {
        Files.delete(file);
    }

    @Provide
    Arbitrary<List<BaselineEntry>> entries() {
        Arbitrary<String> node = Arbitraries.of("a.AddNode", "a.Outer$Ünter", "Array@com.oracle.InteropLibrary");
        Arbitrary<String> text =
                Arbitraries.strings().all().withChars("\"\\u \t\r\n#$\uD800").ofMaxLength(12);
        return Arbitraries.oneOf(
                        Combinators.combine(
                                        node, Arbitraries.of("doInt", "doIt(int[], String)", "doIt()", "Read.doCached"))
                                .as(BaselineEntry::uncovered),
                        Combinators.combine(node, text, text).as(BaselineEntry::wholeRoot),
                        Combinators.combine(
                                        Combinators.combine(node, text, text, text, text)
                                                .as(SiteKey::new),
                                        Arbitraries.integers().between(1, 12))
                                .as(BaselineEntry::megamorphic))
                .list()
                .ofMaxSize(8);
    }

    @Property(seed = "6", tries = 300)
    void meansTheSameHoweverItIsSaved(@ForAll("entries") List<BaselineEntry> entries, @ForAll Random random)
            throws IOException {
        Baseline clean = with(Baseline.empty(), entries);
        List<String> lines = new ArrayList<>(clean.text().lines().toList());
        lines.addAll(List.copyOf(lines.subList(0, lines.size() / 2)));
        Collections.shuffle(lines, random);
        StringBuilder text = new StringBuilder(random.nextBoolean() ? "\uFEFF" : "");
        List<String> ends = List.of("\n", "\r\n", "\r", " \t\r\n\r\n  ");
        lines.forEach(line -> text.append(line.replaceFirst(" ", " \t ")).append(ends.get(random.nextInt(4))));

        assertThat(read(text.toString().getBytes(UTF_8)).entries()).isEqualTo(clean.entries());
    }

    @Property(seed = "7", tries = 1500)
    void damageGivesABaselineOrAClearError(@ForAll("entries") List<BaselineEntry> entries, @ForAll Random random)
            throws IOException {
        byte[] bytes = with(Baseline.empty(), entries).text().getBytes(UTF_8);
        for (int damage = random.nextInt(4); damage >= 0; damage--) {
            int any = random.nextBoolean() ? random.nextInt() : "\"\\u( @\n0".charAt(random.nextInt(8));
            bytes[random.nextInt(bytes.length)] = (byte) any;
        }
        Baseline read;
        try {
            read = read(bytes);
        } catch (BadInputException e) {
            assertThat(e.getMessage())
                    .startsWith(file.toString())
                    .containsPattern(":\\d+: not a baseline entry|not UTF-8");
            return;
        }
        assertThat(read(read.text().getBytes(UTF_8))).isEqualTo(read);
    }

    @Example
    void hugeLinesAreRefusedQuickly() {
        for (String start :
                List.of("uncovered a b", "uncovered a b(", "megamorphic a \"", "megamorphic a \"\" \"\" at \"")) {
            for (String filler : List.of(" ", "a", "\\\\", "\\u0041", "a ", "\"")) {
                byte[] bytes = (start + filler.repeat(500_000) + "!").getBytes(UTF_8);
                assertTimeoutPreemptively(
                        Duration.ofSeconds(30),
                        () -> assertThatThrownBy(() -> read(bytes))
                                .isInstanceOf(BadInputException.class)
                                .message()
                                .hasSizeLessThan(500));
            }
        }
        assertThatThrownBy(() -> read(new byte[(Baseline.MAX_MEGABYTES << 20) + 1]))
                .hasMessageContaining("larger than 16 MB");
    }

    @Example
    void anUpdateKeepsCommentsWithTheirEntries() throws IOException {
        Baseline baseline = read("""
                # Ours.

                # Needs a 64-bit heap.
                uncovered B doIt( int,long )
                # Solved since.
                uncovered C doIt
                """.getBytes(UTF_8));

        assertThat(with(
                                baseline,
                                List.of(
                                        BaselineEntry.uncovered("B", "doIt(int, long)"),
                                        BaselineEntry.uncovered("A", "doNew")))
                        .text())
                .isEqualTo("""
                # Ours.

                uncovered A doNew
                # Needs a 64-bit heap.
                uncovered B doIt(int, long)
                """);
    }

    private static Baseline with(Baseline known, List<BaselineEntry> entries) {
        List<Shortcoming> today = entries.stream()
                .map(entry -> new Shortcoming(entry, List.of(), ""))
                .toList();
        return new BaselineMatch(known, today).updated();
    }

    private Baseline read(byte[] bytes) throws IOException {
        return Baseline.read(Files.write(file, bytes));
    }
}
