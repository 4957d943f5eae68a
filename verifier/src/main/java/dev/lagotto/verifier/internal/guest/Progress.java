package dev.lagotto.verifier.internal.guest;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.internal.guest.cause.Finding;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Tells the user of each new fault as it is found, and now and then of how far the search is. */
final class Progress {
    private static final Duration BETWEEN_REPORTS = Duration.ofSeconds(15);

    private final Consumer<String> lines;
    private final Predicate<Finding> isNews;
    private final int functions;
    private final List<String> causes = new ArrayList<>();
    private int glanced;
    private int searched;
    private long reports;

    Progress(Consumer<String> lines, Predicate<Finding> isNews, int functions) {
        this.lines = lines;
        this.isNews = isNews;
        this.functions = functions;
    }

    synchronized void glancedAt(int count) {
        glanced += count;
    }

    synchronized void searchedOne() {
        searched++;
    }

    synchronized void found(Finding finding) {
        if (isNews.test(finding)) {
            boolean again = causes.contains(finding.key());
            if (!again) {
                causes.add(finding.key());
            }
            int number = causes.indexOf(finding.key()) + 1;
            lines.accept("fault " + number + (again ? " again: " : ": ") + finding.summary());
        }
    }

    synchronized void reportIfDue(Duration elapsed) {
        if (elapsed.dividedBy(BETWEEN_REPORTS) > reports) {
            reports = elapsed.dividedBy(BETWEEN_REPORTS);
            String done = glanced < functions
                    ? "first look at " + Numbers.count(glanced)
                    : "searched " + Numbers.count(searched);
            lines.accept(done + " of " + Numbers.count(functions, "function") + " in " + elapsed.toSeconds() + " s, "
                    + Numbers.count(causes.size(), "fault"));
        }
    }
}
