package dev.lagotto.report.internal.site;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.lagotto.recorder.data.GuestSource;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;

/**
 * One version of a guest source, and the sites in it. The sites that have no line make a program with no name.
 *
 * @param sites the slowest first
 */
public record Program(GuestSource source, GuestText text, List<GuestSite> sites) {
    /** Those on disk are the user's own, and come first. Otherwise the one with the slowest site does. */
    static List<Program> of(List<GuestSite> slowestFirst, GuestSources sources) {
        return slowestFirst.stream()
                .collect(groupingBy(Program::sourceOf, LinkedHashMap::new, toList()))
                .entrySet()
                .stream()
                .map(each -> new Program(each.getKey(), sources.find(each.getKey()), each.getValue()))
                .sorted(Comparator.comparing((Program each) -> !each.isWhole())
                        .thenComparing(each -> each.name().isEmpty()))
                .toList();
    }

    static GuestSource sourceOf(GuestSite site) {
        return site.line() > 0 ? site.place().source() : GuestSource.NONE;
    }

    public String name() {
        return source.name();
    }

    public boolean isWhole() {
        return text instanceof GuestText.Whole;
    }

    public String title() {
        return name().isEmpty() ? "Builtins, and roots without source" : name();
    }

    public long count(SiteState state) {
        return sites.stream().filter(site -> site.state() == state).count();
    }

    public long slowExecutions() {
        return sites.stream().mapToLong(GuestSite::slowExecutions).sum();
    }
}
