package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.recorder.internal.io.Globs;
import java.util.List;

/** Selects node classes by binary name. In a pattern, {@code *} stands for any characters and {@code ?} for one. */
public final class ClassFilter {
    /** Selects every class. */
    public static final ClassFilter ALL = new ClassFilter(List.of(), List.of());

    private final List<String> includes;
    private final List<String> excludes;

    /** Selects what matches an include, or anything if there is none, and matches no exclude. */
    public ClassFilter(List<String> includes, List<String> excludes) {
        this.includes = List.copyOf(includes);
        this.excludes = List.copyOf(excludes);
    }

    /** Whether a class is selected. A pattern that matches a class also matches the classes nested in it. */
    public boolean accepts(String className) {
        return (includes.isEmpty() || matchesAny(includes, className)) && !matchesAny(excludes, className);
    }

    boolean acceptsAll() {
        return includes.isEmpty() && excludes.isEmpty();
    }

    private static boolean matchesAny(List<String> patterns, String className) {
        String name = className.replace('$', '.');
        for (String pattern : patterns) {
            String dotted = pattern.replace('/', '.').replace('$', '.');
            for (int end = name.length(); end > 0; end = className.lastIndexOf('$', end - 1)) {
                if (Globs.matches(dotted, name.substring(0, end))) {
                    return true;
                }
            }
        }
        return false;
    }
}
