package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs each Python program of docs/guest-findings.md in a plain context, with nothing of Lagotto. */
class PythonFindingsIT {
    private static final Pattern CODE = Pattern.compile("`([^`]*)`");

    @TestFactory
    Stream<DynamicTest> eachOrderFaultHasTwoAnswers() throws IOException {
        return rows("### Order faults")
                .map(row -> dynamicTest(row.get(1).toString(), () -> {
                    List<String> earlier = row.get(0);
                    String call = row.get(1).get(0);
                    List<String> definitions = earlier.stream()
                            .filter(line -> line.startsWith("f = "))
                            .toList();
                    assertThat(answer(definitions, call)).isEqualTo(row.get(2).get(0));
                    assertThat(answer(earlier, call)).isEqualTo(row.get(3).get(0));
                    assertThat(row.get(3)).isNotEqualTo(row.get(2));
                }));
    }

    @TestFactory
    Stream<DynamicTest> eachCrashIsAnInternalError() throws IOException {
        return rows("### Internal errors")
                .map(row -> dynamicTest(row.get(0).toString(), () -> {
                    List<String> calls = row.get(0);
                    assertThat(answer(calls.subList(0, calls.size() - 1), calls.get(calls.size() - 1)))
                            .startsWith("internal error")
                            .contains(row.get(1).get(0));
                }));
    }

    private static String answer(List<String> earlier, String call) {
        try (Context context = Context.create("python")) {
            context.eval("python", PythonSearch.PRELUDE);
            earlier.forEach(line -> show(context, line));
            return show(context, call);
        }
    }

    private static String show(Context context, String line) {
        try {
            return context.eval("python", line).toString();
        } catch (PolyglotException e) {
            return (e.isInternalError() ? "internal error: " : "") + e.getMessage();
        }
    }

    /** For each row of the table under a heading, and each of its cells, the pieces of code in it. */
    private static Stream<List<List<String>>> rows(String heading) throws IOException {
        Path page = Path.of(System.getProperty("lagotto.checkout"), "docs/guest-findings.md");
        List<String> rows = Files.readAllLines(page).stream()
                .dropWhile(line -> !line.equals(heading))
                .dropWhile(line -> !line.startsWith("| `"))
                .takeWhile(line -> line.startsWith("| `"))
                .toList();
        assertThat(rows).isNotEmpty();
        return rows.stream()
                .map(row -> Stream.of(row.split("(?<!\\\\)\\|"))
                        .skip(1)
                        .map(cell -> CODE.matcher(cell.replace("\\|", "|"))
                                .results()
                                .map(code -> code.group(1))
                                .toList())
                        .toList());
    }
}
