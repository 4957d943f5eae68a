package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each Java block in the docs is a passage of a source file that the build compiles. */
class DocsIT {
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?ms)^ *```java *\\R(.*?)^ *```");
    private static final Pattern LINK = Pattern.compile("\\]\\((?!\\w+:|#)([^)#\\s]+)[^)]*\\)");

    @TestFactory
    Stream<DynamicTest> everyJavaBlockIsCompiled() throws IOException {
        List<List<String>> sources = new ArrayList<>();
        for (Path source : files(Published.CHECKOUT, "(?!.*\\btarget/).*\\bsrc/.*\\.java")) {
            sources.add(lines(Files.readString(source)));
        }
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            JAVA_BLOCK
                    .matcher(Files.readString(page))
                    .results()
                    .map(block -> block.group(1))
                    .forEach(block -> tests.add(dynamicTest(
                            page.getFileName().toString(),
                            () -> assertThat(sources.stream().anyMatch(source -> holds(source, lines(block))))
                                    .withFailMessage("No source file holds this block of %s:%n%s", page, block)
                                    .isTrue())));
        }
        assertThat(tests).isNotEmpty();
        return tests.stream();
    }

    @Test
    void everyRelativeLinkLeadsToAFile() throws IOException {
        for (Path page : pages()) {
            assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                    .as("links of %s", page)
                    .allMatch(Files::exists);
        }
    }

    @Test
    void aBlockMayLeaveOutImportsButNothingElse() {
        List<String> source = lines("import a.A;\nimport b.B;\nclass C {\n    one();\n    two();\n    three();\n}");
        assertThat(holds(source, lines("import b.B;\n\none();\n  two();"))).isTrue();
        assertThat(holds(source, lines("one();\nthree();"))).isFalse();
        assertThat(holds(source, lines("import c.C;\none();"))).isFalse();
    }

    private static boolean holds(List<String> source, List<String> block) {
        Predicate<String> isHeader = line -> line.startsWith("import ") || line.startsWith("package ");
        return source.containsAll(block.stream().takeWhile(isHeader).toList())
                && Collections.indexOfSubList(
                                source, block.stream().dropWhile(isHeader).toList())
                        >= 0;
    }

    private static List<String> lines(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }

    private static List<Path> pages() throws IOException {
        return files(Published.CHECKOUT, "README\\.md|docs/.*\\.md");
    }

    private static List<Path> files(Path root, String pattern) throws IOException {
        Predicate<String> matches = Pattern.compile(pattern).asMatchPredicate();
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file ->
                            matches.test(root.relativize(file).toString().replace(File.separatorChar, '/')))
                    .sorted()
                    .toList();
        }
    }
}
