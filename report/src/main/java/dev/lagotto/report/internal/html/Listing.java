package dev.lagotto.report.internal.html;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.lagotto.report.internal.site.GuestSite;
import dev.lagotto.report.internal.site.GuestText;
import dev.lagotto.report.internal.site.Lines;
import dev.lagotto.report.internal.site.Program;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Cuts a guest program into the pieces that its page shows. */
final class Listing {
    private static final int LINES_IN_BLOCK = 500;
    private static final int LINES_OF_AN_EXPRESSION = 5;

    /** Lines that follow each other, after the line with the number {@code before}. */
    record Block(int before, List<Line> lines) {
        /** Such a block is written as one text, since an element for each line makes a long source slow to open. */
        boolean hasNoSite() {
            return lines.stream().allMatch(line -> line.sites.isEmpty());
        }

        String numbers() {
            return IntStream.rangeClosed(before + 1, before + lines.size())
                    .mapToObj(Integer::toString)
                    .collect(joining("\n"));
        }

        String text() {
            return lines.stream().map(line -> line.parts.get(0).text + "\n").collect(joining());
        }
    }

    record Line(List<Part> parts, List<GuestSite> sites) {}

    /**
     * A run of characters.
     *
     * @param starting the sites that start here, the outermost first
     * @param inside the innermost site around the characters
     */
    record Part(List<GuestSite> starting, @Nullable GuestSite inside, String text) {}

    private record Mark(GuestSite site, Lines.Span span) {
        int width() {
            return span.to() - span.from();
        }
    }

    private Listing() {}

    static List<Block> of(Program program) {
        return program.text() instanceof GuestText.Whole whole
                ? whole(new Lines(whole.characters()), program.sites())
                : program.sites().stream()
                        .sorted(Comparator.comparingInt((GuestSite site) -> site.line())
                                .thenComparingInt(site -> site.place().charIndex()))
                        .map(Listing::excerpt)
                        .toList();
    }

    private static Block excerpt(GuestSite site) {
        Part part = new Part(List.of(site), site, site.excerpt());
        return new Block(site.line() - 1, List.of(new Line(List.of(part), List.of(site))));
    }

    private static List<Block> whole(Lines source, List<GuestSite> sites) {
        Map<Integer, List<Mark>> marks =
                sites.stream().map(site -> mark(source, site)).collect(groupingBy(mark -> mark.span.line()));
        List<Block> blocks = new ArrayList<>();
        for (int before = 0; before < source.count(); before += LINES_IN_BLOCK) {
            List<Line> lines = new ArrayList<>();
            for (int line = before + 1; line <= Math.min(before + LINES_IN_BLOCK, source.count()); line++) {
                lines.add(line(source.text(line), marks.getOrDefault(line, List.of())));
            }
            blocks.add(new Block(before, lines));
        }
        return blocks;
    }

    /** A whole block or program gets only its letter, since a line under its start would point at the wrong code. */
    private static Mark mark(Lines source, GuestSite site) {
        Lines.Span span = source.firstLineOf(site.place());
        boolean isBlock = site.place().endLine() - site.line() >= LINES_OF_AN_EXPRESSION;
        return new Mark(site, isBlock ? new Lines.Span(span.line(), span.from(), span.from()) : span);
    }

    private static Line line(String text, List<Mark> marks) {
        if (marks.isEmpty()) {
            return new Line(List.of(new Part(List.of(), null, text)), List.of());
        }
        Map<Integer, List<Mark>> byStart = marks.stream()
                .sorted(Comparator.comparingInt(Mark::width).reversed())
                .collect(groupingBy(mark -> mark.span.from()));
        TreeSet<Integer> cuts = new TreeSet<>(byStart.keySet());
        cuts.add(0);
        marks.forEach(mark -> cuts.add(mark.span.to()));
        PriorityQueue<Mark> open = new PriorityQueue<>(Comparator.comparingInt(Mark::width));
        List<Part> parts = new ArrayList<>();
        for (int from : cuts) {
            List<Mark> starting = byStart.getOrDefault(from, List.of());
            open.addAll(starting);
            while (!open.isEmpty() && open.element().span.to() <= from) {
                open.remove();
            }
            Integer to = cuts.higher(from);
            parts.add(new Part(
                    starting.stream().map(Mark::site).toList(),
                    open.isEmpty() ? null : open.element().site,
                    text.substring(from, to == null ? text.length() : to)));
        }
        return new Line(parts, marks.stream().map(Mark::site).toList());
    }
}
