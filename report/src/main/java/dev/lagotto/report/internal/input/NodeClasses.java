package dev.lagotto.report.internal.input;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import dev.lagotto.recorder.internal.instrument.ClassFilter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The node classes in some folders and jars, read from their class files.
 *
 * @param all by name
 * @param unreadable the others, each with the reason
 * @param choice what there was to choose from, before the includes and excludes
 */
public record NodeClasses(List<NodeClass> all, SortedMap<String, String> unreadable, Choice choice) {
    public static NodeClasses read(
            List<Path> classes,
            List<Path> classPath,
            List<String> includes,
            List<String> excludes,
            Consumer<String> progress) {
        Predicate<String> filter = new ClassFilter(includes, excludes)::accepts;
        SortedMap<String, String> unreadable = new ConcurrentSkipListMap<>();
        try (SearchPath own = new SearchPath(classes, ".class");
                SearchPath others = new SearchPath(classPath, ".class")) {
            progress.accept("Reading " + own.names().size() + " classes");
            Declarations declarations =
                    new Declarations(name -> own.names().contains(name) ? own.read(name) : others.read(name));
            List<GeneratedClass> generated = own.names().stream()
                    .filter(name -> Declarations.mayBeGenerated(name) && !name.endsWith("Data"))
                    .sorted()
                    .toList()
                    .parallelStream()
                    .flatMap(name -> attempt(() -> declarations.find(name), () -> declaringName(name), unreadable))
                    .filter(found -> !found.declaration().specializations().isEmpty())
                    .toList();
            Choice choice = Choice.of(generated, unreadable.keySet(), classes, own, others);
            Map<String, List<GeneratedClass>> byDeclaration = generated.stream()
                    .filter(found -> filter.test(found.declaration().className()))
                    .collect(groupingBy(
                            found -> found.declaration().className() + " "
                                    + found.declaration().library(),
                            TreeMap::new,
                            toList()));
            progress.accept("Analysing " + byDeclaration.size() + " node classes");
            List<NodeClass> all = List.copyOf(byDeclaration.values()).parallelStream()
                    .flatMap(group -> attempt(
                            () -> NodeClass.of(declarations, group),
                            group.get(0).declaration()::className,
                            unreadable))
                    .toList();
            unreadable.keySet().removeIf(filter.negate());
            if (all.isEmpty()) {
                throw noneIn(classes, unreadable, !includes.isEmpty() || !excludes.isEmpty());
            }
            return new NodeClasses(all, unreadable, choice);
        }
    }

    private static <T> Stream<T> attempt(
            Supplier<@Nullable T> read, Supplier<String> name, Map<String, String> failures) {
        try {
            return Stream.ofNullable(read.get());
        } catch (UnrecognisedCodeException e) {
            String reason = String.valueOf(e.getMessage());
            String fix = "; give the root of the package tree, and its dependencies as the class path";
            failures.put(name.get(), reason.endsWith("was not found") ? reason + fix : reason);
            return Stream.empty();
        }
    }

    /** Undoes the processor's naming, for a class that could not be read: {@code AFactory$BGen} is {@code A$B}. */
    private static String declaringName(String generated) {
        return generated.replace('/', '.').replace("Factory$", "$").replaceFirst("Gen(\\$.*)?$", "");
    }

    private static BadInputException noneIn(
            List<Path> classes, SortedMap<String, String> unreadable, boolean filtered) {
        String start = "no node classes in " + Runs.names(classes);
        if (!unreadable.isEmpty()) {
            String first = unreadable.firstKey();
            return new BadInputException(start + " can be read; for " + first + ", " + unreadable.get(first));
        }
        return new NothingFoundException(start
                + (filtered
                        ? " pass the includes and excludes"
                        : "; give the folders or jars that hold what the DSL processor generated"));
    }
}
