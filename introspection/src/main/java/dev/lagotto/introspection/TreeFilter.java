package dev.lagotto.introspection;

import java.util.function.Predicate;

/**
 * One way to narrow a tree.
 *
 * @param words how a message names it, after "DSL nodes"
 * @param classes the node classes that it leaves room for
 * @param roots which Bytecode DSL roots it leaves worth a note
 */
record TreeFilter(
        String words,
        Predicate<NodeSnapshot> dslNodes,
        Predicate<Place> handWritten,
        Predicate<Class<?>> classes,
        Predicate<Place> roots,
        boolean needsSource) {

    static TreeFilter ofClass(String name, Predicate<Class<?>> test) {
        return new TreeFilter(
                "of class " + name,
                node -> test.test(node.nodeClass()) || test.test(node.node().getClass()),
                place -> test.test(place.node.getClass()),
                test,
                place -> true,
                false);
    }

    static boolean isOrExtends(Class<?> type, String name) {
        for (Class<?> above = type; above != null; above = above.getSuperclass()) {
            if (name.equals(above.getName())
                    || name.equals(above.getSimpleName())
                    || name.equals(above.getCanonicalName())) {
                return true;
            }
        }
        return false;
    }

    static TreeFilter inRoot(String name) {
        Predicate<Place> test = place -> name.equals(place.rootName());
        return new TreeFilter("in root " + name, node -> test.test(node.place()), test, type -> true, test, false);
    }

    static TreeFilter atLine(String words, Predicate<String> sourceName, int line) {
        if (line < 1) {
            throw new MisuseException("there is no line " + line + "; the first line is 1");
        }
        Predicate<Place> test = place -> {
            var section = place.sourceSection();
            return section != null
                    && section.isAvailable()
                    && section.getStartLine() == line
                    && sourceName.test(section.getSource().getName());
        };
        return new TreeFilter(words, node -> test.test(node.place()), test, type -> true, place -> true, true);
    }

    static TreeFilter where(String words, Predicate<NodeSnapshot> test) {
        return new TreeFilter(words, test, place -> true, type -> true, place -> true, false);
    }
}
