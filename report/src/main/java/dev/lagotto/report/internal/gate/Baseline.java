package dev.lagotto.report.internal.gate;

import dev.lagotto.report.internal.input.BadInputException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The shortcomings that a team has accepted.
 *
 * @param header the comments that stand above no entry
 * @param comments each entry, with the comments directly above it
 */
record Baseline(List<String> header, SortedMap<BaselineEntry, List<String>> comments) {
    static final int MAX_MEGABYTES = 16;

    static Baseline empty() {
        return new Baseline(
                List.of("# Lagotto baseline: known uncovered specializations and megamorphic sites. New ones fail."),
                new TreeMap<>());
    }

    static Baseline read(Path file) {
        try {
            if (Files.size(file) > MAX_MEGABYTES << 20) {
                throw new BadInputException(file + " is not a baseline: it is larger than " + MAX_MEGABYTES + " MB");
            }
            return parse(file, Files.readString(file));
        } catch (CharacterCodingException e) {
            throw new BadInputException(file + " is not UTF-8 text; save the baseline as UTF-8", e);
        } catch (IOException e) {
            throw BadInputException.cannotRead(file, e);
        }
    }

    static Baseline parse(Path file, String text) {
        Baseline baseline = new Baseline(new ArrayList<>(), new TreeMap<>());
        List<String> pending = new ArrayList<>();
        Iterator<String> lines = text.replaceFirst("^\uFEFF", "").lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next().strip();
            if (line.startsWith("#")) {
                pending.add(line);
                continue;
            }
            List<String> owner = line.isEmpty()
                    ? baseline.header
                    : baseline.comments.computeIfAbsent(entry(file, number, line), entry -> new ArrayList<>());
            owner.addAll(pending);
            pending.clear();
        }
        baseline.header.addAll(pending);
        return baseline;
    }

    private static BaselineEntry entry(Path file, int number, String line) {
        return BaselineEntry.parse(line).orElseThrow(() -> {
            String shown = line.length() > 120 ? line.substring(0, 120) + "..." : line;
            return new BadInputException("%s:%s: not a baseline entry: %s\nWrite: %s"
                    .formatted(file, number, shown.replaceAll("\\p{Cc}", " "), BaselineEntry.SYNTAX));
        });
    }

    Set<BaselineEntry> entries() {
        return comments.keySet();
    }

    String text() {
        StringBuilder text = new StringBuilder();
        header.forEach(line -> text.append(line).append('\n'));
        text.append(header.isEmpty() ? "" : "\n");
        comments.forEach((entry, above) -> {
            above.forEach(line -> text.append(line).append('\n'));
            text.append(entry.line()).append('\n');
        });
        return text.toString();
    }
}
