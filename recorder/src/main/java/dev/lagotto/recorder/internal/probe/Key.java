package dev.lagotto.recorder.internal.probe;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a cell counts: a tag, and the classes of the reference arguments. Shared by all nodes that do the same. */
final class Key {
    /** How many classes {@link Probe} passes one by one. */
    static final int WIDTH = 6;

    /** A bit that no call's tag has. */
    static final long BLANK = 1L << 31;

    final Call call;
    final long tag;
    final Call.Row row;

    // Each is a class that is never unloaded, null for no argument, or else this key, which equals no class.
    final @Nullable Object a;
    final @Nullable Object b;
    private final @Nullable Object c;
    private final @Nullable Object d;
    private final @Nullable Object e;
    private final @Nullable Object f;

    /** All the classes, if the fields above do not tell them. */
    private final @Nullable List<WeakReference<Class<?>>> weak;

    /** The history of a node whose one event is that this call activated its specialization. */
    @Nullable
    History first;

    Key(Call call, long tag, Call.Row row, List<Class<?>> classes) {
        this.call = call;
        this.tag = tag;
        this.row = row;
        Object[] strong = new Object[Math.max(WIDTH, classes.size())];
        List<WeakReference<Class<?>>> references = new ArrayList<>();
        boolean told = classes.size() <= WIDTH;
        for (int i = 0; i < classes.size(); i++) {
            strong[i] = isPermanent(classes.get(i)) ? classes.get(i) : this;
            told &= strong[i] != this;
            references.add(new WeakReference<>(classes.get(i)));
        }
        a = strong[0];
        b = strong[1];
        c = strong[2];
        d = strong[3];
        e = strong[4];
        f = strong[5];
        weak = told ? null : references;
    }

    static List<Class<?>> unpack(@Nullable Object[] passed) {
        List<Class<?>> classes = new ArrayList<>();
        for (Object each : passed) {
            if (each instanceof Object[] rest) {
                classes.addAll(unpack(rest));
            } else if (each != null) {
                classes.add((Class<?>) each);
            }
        }
        return classes;
    }

    /** The quick comparison. It may say no where {@link #matches} says yes. */
    @SuppressWarnings("ReferenceEquality")
    boolean holds(
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object e,
            @Nullable Object f) {
        return this.a == a && this.b == b && this.c == c && this.d == d && this.e == e && this.f == f;
    }

    boolean matches(
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object e,
            @Nullable Object f) {
        if (weak == null) {
            return holds(a, b, c, d, e, f);
        }
        boolean same = is(weak, 0, a) && is(weak, 1, b) && is(weak, 2, c) && is(weak, 3, d) && is(weak, 4, e);
        if (f instanceof Object[] rest) {
            for (int i = 0; i < rest.length; i++) {
                same &= is(weak, WIDTH - 1 + i, rest[i]);
            }
            return same;
        }
        return same && is(weak, WIDTH - 1, f);
    }

    boolean isUnloaded() {
        for (int i = 0; weak != null && i < weak.size(); i++) {
            if (weak.get(i).refersTo(null)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a call on the same host belongs to the instance that has this key. */
    boolean isOfSameNode(Call other, long otherTag) {
        return call.specialization.type == other.specialization.type
                && call.caller == other.caller
                && (call.caller == Caller.OPERATION || tag >>> Integer.SIZE == otherTag >>> Integer.SIZE);
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean is(List<WeakReference<Class<?>>> classes, int index, @Nullable Object type) {
        return index >= classes.size() || classes.get(index).get() == type;
    }

    /** Holding a class of Lagotto's own loader, or of one above it, keeps nothing alive. */
    private static boolean isPermanent(Class<?> type) {
        ClassLoader loader = Key.class.getClassLoader();
        while (loader != null && loader != type.getClassLoader()) {
            loader = loader.getParent();
        }
        return loader == type.getClassLoader() && !type.isHidden();
    }
}
