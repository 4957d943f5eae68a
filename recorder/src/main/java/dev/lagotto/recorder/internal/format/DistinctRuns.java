package dev.lagotto.recorder.internal.format;

import dev.lagotto.recorder.data.DataFileException;
import dev.lagotto.recorder.data.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Picks from some data files those that hold each of their runs once. */
public final class DistinctRuns {
    private record Candidate(Path file, List<String> ids, Decoder.Heading heading) {}

    /** A merged file stands for its parts, and the later data of a recording for the earlier. */
    private static final Comparator<Candidate> FULLEST_FIRST = Comparator.<Candidate>comparingInt(
                    each -> each.ids.size())
            .thenComparing(each -> each.heading.runs().stream().allMatch(Run::whole))
            .thenComparing(each -> each.heading.elapsed())
            .reversed();

    private DistinctRuns() {}

    public static List<Path> among(List<Path> files) throws IOException {
        List<Candidate> candidates = new ArrayList<>();
        for (Path file : files) {
            candidates.add(candidate(file));
        }
        Map<String, Path> holders = new HashMap<>();
        for (Candidate next : candidates.stream().sorted(FULLEST_FIRST).toList()) {
            Optional<String> held =
                    next.ids.stream().filter(holders::containsKey).findFirst();
            if (held.isEmpty()) {
                next.ids.forEach(id -> holders.put(id, next.file));
            } else if (!holders.keySet().containsAll(next.ids)) {
                throw new DataFileException(
                        next.file,
                        "shares some of its runs with " + holders.get(held.get())
                                + ", and merged counts cannot be taken apart; give the files that they were merged from",
                        null);
            }
        }
        return candidates.stream()
                .filter(each -> each.file.equals(holders.get(each.ids.get(0))))
                .map(Candidate::file)
                .distinct()
                .toList();
    }

    private static Candidate candidate(Path file) throws IOException {
        Envelope.Body body = Envelope.open(file);
        try {
            Decoder.Heading heading = new Decoder(body).heading();
            List<String> ids = heading.runs().stream().map(Run::id).toList();
            return new Candidate(file, ids.isEmpty() ? List.of(body.digest()) : ids, heading);
        } catch (IllegalArgumentException e) {
            throw Envelope.damaged(file, String.valueOf(e.getMessage()), e);
        }
    }
}
