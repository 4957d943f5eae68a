package dev.lagotto.introspection;

import java.util.function.Predicate;

/**
 * One way to narrow a tree.
 *
 * @param words how a message names it, after "DSL nodes"
 * @param roots which Bytecode DSL roots it leaves worth a note
 */
record Selection(
        String words,
        Predicate<NodeSnapshot> dslNodes,
        Predicate<Place> handWritten,
        Predicate<Place> roots,
        boolean needsSource) {

    static Selection ofClass(String name, Predicate<Class<?>> test) {
        return new Selection(
                "of class " + name,
                node -> test.test(node.nodeClass()) || test.test(node.node().getClass()),
                place -> test.test(place.node.getClass()),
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

    static Selection inRoot(String name) {
        Predicate<Place> test = place -> name.equals(place.rootName());
        return new Selection("in root " + name, node -> test.test(node.place()), test, test, false);
    }

    static Selection atLine(String words, Predicate<String> sourceName, int line) {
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
        return new Selection(words, node -> test.test(node.place()), test, place -> true, true);
    }

    static Selection where(String words, Predicate<NodeSnapshot> test) {
        return new Selection(words, test, place -> true, place -> true, false);
    }
}
