package dev.lagotto.report.internal.format;

import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.report.internal.site.GuestSite;
import dev.lagotto.report.internal.site.Lines;
import java.util.ArrayList;
import java.util.List;

/** The lines around a site, with the site underlined as compilers do it. */
final class MarkedSource {
    private static final int AROUND = 3;
    private static final int WIDTH = 100;
    private static final int LEAD = 30;

    private MarkedSource() {}

    static List<String> of(GuestSite site, String characters) {
        Lines source = new Lines(characters);
        Lines.Span span = source.firstLineOf(site.place());
        int left = span.from() > WIDTH - LEAD ? span.from() - LEAD : 0;
        int last = Math.min(source.count(), span.line() + AROUND);
        int digits = Integer.toString(last).length();
        List<String> lines = new ArrayList<>();
        for (int line = Math.max(1, span.line() - AROUND); line <= last; line++) {
            String number = Integer.toString(line);
            String text = source.text(line);
            String shown = text.substring(Math.min(left, text.length()), Math.min(left + WIDTH, text.length()));
            lines.add((" ".repeat(digits - number.length()) + number + " | " + Names.printable(shown)).stripTrailing());
            if (line == span.line()) {
                int marked = Math.max(1, Math.min(span.to(), left + WIDTH) - span.from());
                lines.add(" ".repeat(digits) + " | " + " ".repeat(span.from() - left) + "^".repeat(marked) + " "
                        + site.state().word());
            }
        }
        return lines;
    }
}
