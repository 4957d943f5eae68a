package dev.lagotto.maven;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The {@code -javaagent} argument, as Surefire reads it. */
final class AgentArgument {
    private static final Pattern EARLIER =
            Pattern.compile("(\"-javaagent:[^\"]*lagotto-recorder[^\"/\\\\]*\\.jar=out=[^\"]*\")");

    private AgentArgument() {}

    static String of(Path jar, Path data, List<String> includes, List<String> excludes) {
        return "\"-javaagent:" + jar + "=out=" + data.toString().replace(",", ",,") + option("include", includes)
                + option("exclude", excludes) + "\"";
    }

    private static String option(String name, List<String> patterns) {
        return patterns.isEmpty() ? "" : "," + name + "=" + String.join(":", patterns);
    }

    static boolean isIn(String argLine) {
        return argLine.contains("-javaagent:") && argLine.contains("lagotto-recorder");
    }

    /** A build such as {@code mvn test verify} runs the goal twice, and must still get one agent. */
    static String addTo(String argLine, String agent) {
        return (EARLIER.matcher(argLine).replaceAll("").strip() + " " + agent).strip();
    }
}
