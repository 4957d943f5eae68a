package dev.lagotto.report.internal.input;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.recorder.data.Run;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.internal.runs.StartMark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A run is whole if the agent recorded it, and every JVM that started under the agent wrote its file. */
public final class Wholeness {
    /** Keeps a mark apart from the file that its JVM may still write. The JVM's id follows, and any known cause. */
    private static final String MARK = "started ";

    private static final int IDS_SHOWN = 3;

    private Wholeness() {}

    /** A mark as part of the data, so that a merged file hides no gap. */
    static Run runOf(StartMark mark) throws IOException {
        return new Run((MARK + mark.runId() + " " + mark.cause()).strip(), Run.Maker.AGENT, false);
    }

    /** Why a run is not whole, each with its fix. Data of format 1 does not say how it was made, and has no gaps. */
    public static List<String> gaps(RunData run) {
        List<String> gaps = missingJvms(run);
        if (gaps.isEmpty() && run.runs().stream().allMatch(each -> each.maker() == Run.Maker.CODE)) {
            return List.of("The agent wrote none of this data, so it holds only what code recorded with a Recording."
                    + " Run the tests in a JVM of their own with -javaagent:lagotto-recorder.jar; in Maven, start"
                    + " any argLine of yours with @{argLine}, and keep forkCount above 0.");
        }
        return gaps;
    }

    /** The gaps that lost data leaves. */
    public static List<String> missingJvms(RunData run) {
        Set<String> ended = run.runs().stream().filter(Run::whole).map(Run::id).collect(Collectors.toSet());
        SortedMap<String, String> causes = new TreeMap<>();
        for (Run part : run.runs()) {
            String[] idAndCause = part.id().replaceFirst("^" + MARK, "").split(" ", 2);
            if (part.maker() == Run.Maker.AGENT && !part.whole() && !ended.contains(idAndCause[0])) {
                causes.put(idAndCause[0], idAndCause.length > 1 ? idAndCause[1] : "");
            }
        }
        List<String> gaps = new ArrayList<>();
        List<String> unexplained = new ArrayList<>();
        causes.forEach((id, cause) -> (cause.isEmpty() ? unexplained : gaps).add(cause.isEmpty() ? id : cause));
        if (!unexplained.isEmpty()) {
            gaps.add(lost(unexplained));
        }
        return gaps;
    }

    private static String lost(List<String> ids) {
        String shown = ids.stream().limit(IDS_SHOWN).map(id -> "run-" + id).collect(Collectors.joining(", "));
        return Numbers.count(ids.size(), "JVM") + " started under the agent and wrote no data at the end (" + shown
                + (ids.size() > IDS_SHOWN ? ", ..." : "")
                + "). A JVM that is killed, crashes, halts, cannot write its file or is still running does that."
                + " Remove the cause, empty the data folder and run the tests again.";
    }
}
