package dev.lagotto.recorder.internal.agent;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.recorder.internal.instrument.ClassFilter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The text after {@code -javaagent:lagotto-recorder.jar=}: {@code name=value} pairs between commas. */
final class AgentOptions {
    private static final List<String> NAMES = List.of(
            "out",
            "include",
            "exclude",
            "excludeCounterThreads",
            "dump",
            "dumpFormat",
            "dumpRows",
            "dumpFile",
            "dumpEvery",
            "startMarker",
            "endMarker");
    private static final int LONGEST = 1 << 20;

    private final Map<String, String> values = new HashMap<>();

    /** Throws {@link MisuseException} for anything that is not understood. */
    AgentOptions(@Nullable String text) {
        if (text != null && text.length() > LONGEST) {
            throw new MisuseException("the agent options are longer than " + LONGEST + " characters");
        }
        for (String option : split(text == null ? "" : text)) {
            int equals = option.indexOf('=');
            String name = (equals < 0 ? option : option.substring(0, equals)).strip();
            if (!NAMES.contains(name)) {
                throw new MisuseException("the agent has no option '" + name + "'; " + Names.suggestion(name, NAMES)
                        + (equals < 0 ? " (a comma in a value is written twice)" : ""));
            }
            String value = equals < 0 ? "" : option.substring(equals + 1).strip();
            if (value.isEmpty()) {
                throw new MisuseException("the agent option " + name + " needs a value: write " + name + "=VALUE");
            }
            if (values.put(name, value) != null) {
                throw new MisuseException("the agent option " + name + " is given twice; give it once");
            }
        }
    }

    @Nullable
    String get(String name) {
        return values.get(name);
    }

    /** The directory for the data file. */
    Path out() {
        try {
            return Path.of(values.getOrDefault("out", "target/lagotto")).toAbsolutePath();
        } catch (InvalidPathException e) {
            throw new MisuseException("the agent option out is not a path: " + e.getMessage(), e);
        }
    }

    ClassFilter filter() {
        return new ClassFilter(patterns("include"), patterns("exclude"));
    }

    /** Any option of a dump asks for one. */
    boolean wantsDump() {
        for (String name : values.keySet()) {
            if (name.startsWith("dump") || name.endsWith("Marker")) {
                return true;
            }
        }
        return false;
    }

    List<String> patterns(String name) {
        List<String> patterns = new ArrayList<>();
        for (String pattern : values.getOrDefault(name, "").split(":", -1)) {
            if (!pattern.isBlank()) {
                patterns.add(pattern.strip());
            }
        }
        return patterns;
    }

    /** Two commas in a row stand for a comma in a value. */
    private static List<String> split(String text) {
        List<String> options = new ArrayList<>();
        StringBuilder option = new StringBuilder();
        for (int i = 0; i <= text.length(); i++) {
            if (text.startsWith(",,", i)) {
                option.append(text.charAt(i++));
            } else if (i < text.length() && text.charAt(i) != ',') {
                option.append(text.charAt(i));
            } else {
                if (!option.toString().isBlank()) {
                    options.add(option.toString());
                }
                option.setLength(0);
            }
        }
        return options;
    }
}
