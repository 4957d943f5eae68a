package dev.lagotto.recorder;

import dev.lagotto.recorder.data.Origin;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One level of a grouped {@link Histogram}. */
public final class Grouping {
    /** The name of the group for executions that have no root, no source or no test. */
    public static final String NONE = "(none)";

    /** By the node class: its simple name, or its binary name if two classes in the histogram share that. */
    public static final Grouping NODE_CLASS = by("class", Origin::nodeClass);

    /** By the name of the guest root. */
    public static final Grouping ROOT = by("root", Origin::root);

    /** By the guest source: its path relative to the working directory, or else its name. */
    public static final Grouping SOURCE = by("source", Origin::source);

    /** By the name of the thread. */
    public static final Grouping THREAD = by("thread", Origin::thread);

    /** By the name of the test; see {@link RecordedTest}. */
    public static final Grouping TEST = by("test", Origin::test);

    private final String title;
    private final Function<? super Origin, ? extends @Nullable Object> key;

    private Grouping(String title, Function<? super Origin, ? extends @Nullable Object> key) {
        this.title = title;
        this.key = key;
    }

    /**
     * By a function of your own. It runs when the histogram is grouped, never while nodes run.
     *
     * @param title names the level in text and CSV
     * @param key gives a value whose text names the group
     */
    public static Grouping by(String title, Function<? super Origin, ? extends @Nullable Object> key) {
        return new Grouping(title, key);
    }

    @SuppressWarnings("ReferenceEquality")
    boolean tellsPooledOriginsApart() {
        return this == NODE_CLASS || this == TEST;
    }

    String nameOf(Origin origin) {
        Object value = key.apply(origin);
        String name = value == null ? "" : value.toString();
        return name.isEmpty() ? NONE : name;
    }

    /** The title. */
    @Override
    public String toString() {
        return title;
    }
}
