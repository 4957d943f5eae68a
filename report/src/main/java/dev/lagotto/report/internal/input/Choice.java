package dev.lagotto.report.internal.input;

import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.recorder.internal.instrument.ClassFilter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What some folders and jars offer. It refuses the arguments that select none of it, since those are mistakes. */
public final class Choice {
    private final Set<String> nodeClasses = new HashSet<>();
    private final Set<Path> placesWithNodes = new HashSet<>();
    private final Set<String> classFiles = new HashSet<>();

    private Choice() {}

    static Choice of(
            List<GeneratedClass> generated,
            Set<String> unreadable,
            List<Path> places,
            SearchPath own,
            SearchPath others) {
        Choice choice = new Choice();
        choice.nodeClasses.addAll(unreadable);
        Set<String> filesOfNodes = new HashSet<>();
        for (GeneratedClass type : generated) {
            choice.nodeClasses.add(type.declaration().className());
            filesOfNodes.add(type.internalName());
        }
        choice.nodeClasses.forEach(name -> filesOfNodes.add(name.replace('.', '/')));
        places.stream()
                .filter(place -> !Collections.disjoint(own.namesIn(place), filesOfNodes))
                .forEach(choice.placesWithNodes::add);
        choice.classFiles.addAll(own.names());
        choice.classFiles.addAll(others.names());
        return choice;
    }

    /** Refuses a folder or jar that holds no node class. */
    public void requireNodesIn(List<Path> places) {
        for (Path place : places) {
            if (!placesWithNodes.contains(place)) {
                throw new BadInputException("no node classes in " + place
                        + "; correct or remove it, or put it on the class path if nodes only inherit from it");
            }
        }
    }

    /** Refuses a pattern that matches no node class. The option is how the user gave it. */
    public void requireMatches(String option, List<String> patterns) {
        for (String pattern : patterns) {
            if (nodeClasses.stream().noneMatch(new ClassFilter(List.of(pattern), List.of())::accepts)) {
                throw new BadInputException("%s '%s' matches no node class; a pattern covers a whole name, such as %s"
                        .formatted(option, pattern, Collections.min(nodeClasses)));
            }
        }
    }

    /** Refuses a folder or jar that holds the source of none of the classes. */
    public void requireSourcesIn(List<Path> places) {
        try (SearchPath sources = new SearchPath(places, ".java")) {
            for (Path place : places) {
                if (Collections.disjoint(classFiles, sources.namesIn(place))) {
                    throw new BadInputException("no source of these classes in " + place
                            + "; give the root of the package tree, such as src/main/java");
                }
            }
        }
    }
}
