package dev.lagotto.report.internal.html;

import dev.lagotto.introspection.internal.text.Fingerprint;
import dev.lagotto.report.internal.site.GuestSite;
import dev.lagotto.report.internal.site.GuestText;
import dev.lagotto.report.internal.site.Program;
import dev.lagotto.report.internal.site.Sites;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Packs the guest programs into pages, so that neither many small programs nor one large one make a report slow. */
final class ProgramPages {
    static final String FIRST = "programs.html";

    /** Past this many sites, a story leaves out its tables. */
    static final int FULL_STORIES = 5_000;

    private static final int PAGE_BYTES = 1 << 20;
    private static final int SITE_BYTES = 3_000;

    record Page(String name, List<Program> programs) {}

    final List<Page> all = new ArrayList<>(List.of(new Page(FIRST, new ArrayList<>())));
    private final Map<String, String> pageByKey = new HashMap<>();
    private final Set<String> toldInFull = new HashSet<>();

    ProgramPages(Sites sites) {
        long bytes = 0;
        for (Program program : sites.programs()) {
            long size = (long) SITE_BYTES * program.sites().size()
                    + (program.text() instanceof GuestText.Whole whole
                            ? 2L * whole.characters().length()
                            : 0);
            if (bytes > 0 && bytes + size > PAGE_BYTES) {
                all.add(new Page("programs-" + (all.size() + 1) + ".html", new ArrayList<>()));
                bytes = 0;
            }
            bytes += size;
            Page page = all.get(all.size() - 1);
            page.programs.add(program);
            program.sites().forEach(site -> pageByKey.put(site.key(), page.name));
        }
        sites.slowestFirst().stream().limit(FULL_STORIES).forEach(site -> toldInFull.add(site.key()));
    }

    String link(GuestSite site) {
        return pageByKey.get(site.key()) + "#" + id(site);
    }

    String link(Program program) {
        return pageByKey.get(program.sites().get(0).key()) + "#" + id(program);
    }

    static String id(GuestSite site) {
        return "site-" + digest(site.key());
    }

    static String id(Program program) {
        return "program-" + digest(program.source().toString());
    }

    private static String digest(String key) {
        return Long.toUnsignedString(Fingerprint.of(key), Character.MAX_RADIX);
    }

    boolean isToldInFull(GuestSite site) {
        return toldInFull.contains(site.key());
    }
}
