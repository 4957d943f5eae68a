package dev.lagotto.recorder.internal.keys;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.lagotto.recorder.data.Arguments;
import dev.lagotto.recorder.internal.history.History;
import dev.lagotto.recorder.internal.probe.Probe;
import dev.lagotto.recorder.internal.scope.Scopes;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a cell counts: a call, and the classes of its reference arguments. Shared by all nodes that do the same. */
public final class Key {
    /** How many classes {@link Probe} passes one by one. */
    public static final int WIDTH = 4;

    private static final Object[] NO_MORE = {};

    public final Call call;
    /** Tells apart the inlined nodes of one host, or else its instructions. 0 for a plain node. */
    public final int qualifier;

    public final Arguments arguments;
    /** Whether the calls take the generic case of a megamorphic node. */
    public final boolean slow;

    // Each is a class that is never unloaded, null for no argument, or else this key, which equals no class.
    public final @Nullable Object a;
    public final @Nullable Object b;
    public final @Nullable Object c;
    public final @Nullable Object d;

    /** The history of a node whose one event is that this call activated its specialization. */
    public @Nullable History first;

    /** As {@link #d} and those that follow it, for a call with more classes than {@link #WIDTH}. */
    @CompilationFinal(dimensions = 1)
    public final Object[] rest;

    private final List<WeakReference<Class<?>>> classes = new ArrayList<>(2);
    private final boolean fieldsTellAll;
    private @Nullable Key slowTwin;

    Key(Call call, int qualifier, Arguments arguments, List<Class<?>> given, boolean slow) {
        this.call = call;
        this.qualifier = qualifier;
        this.arguments = arguments;
        this.slow = slow;
        Object[] strong = new Object[Math.max(WIDTH, given.size())];
        boolean told = true;
        for (int i = 0; i < given.size(); i++) {
            strong[i] = isPermanent(given.get(i)) ? given.get(i) : this;
            told &= strong[i] != this;
            classes.add(new WeakReference<>(given.get(i)));
        }
        a = strong[0];
        b = strong[1];
        c = strong[2];
        d = strong[3];
        rest = given.size() > WIDTH ? Arrays.copyOfRange(strong, WIDTH - 1, strong.length) : NO_MORE;
        fieldsTellAll = told;
    }

    public CountedSpecialization specialization() {
        return call.specialization;
    }

    public long instanceId() {
        return call.instanceId(qualifier);
    }

    /** The same calls once they take the slow case. The caller holds the arguments, and {@link Scopes#LOCK}. */
    public Key slow() {
        if (slowTwin == null) {
            List<Class<?>> given = new ArrayList<>();
            for (WeakReference<Class<?>> type : classes) {
                given.add(Objects.requireNonNullElse(type.get(), void.class));
            }
            Arguments row = specialization().hasKeyCache ? new Arguments(arguments.types(), true) : arguments;
            slowTwin = new Key(call, qualifier, row, given, true);
        }
        return slowTwin;
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean matches(@Nullable Object a, @Nullable Object b, @Nullable Object c, @Nullable Object d) {
        if (fieldsTellAll) {
            return this.a == a
                    && this.b == b
                    && this.c == c
                    && (d instanceof Object[] given ? Arrays.equals(rest, given) : this.d == d);
        }
        boolean same = is(0, a) && is(1, b) && is(2, c);
        if (d instanceof Object[] given) {
            for (int i = 0; same && i < given.length; i++) {
                same = is(WIDTH - 1 + i, given[i]);
            }
            return same;
        }
        return same && is(WIDTH - 1, d);
    }

    public boolean isUnloaded() {
        for (int i = 0; !fieldsTellAll && i < classes.size(); i++) {
            if (classes.get(i).refersTo(null)) {
                return true;
            }
        }
        return false;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean is(int index, @Nullable Object type) {
        return index >= classes.size() || classes.get(index).get() == type;
    }

    /**
     * Holding a class of Lagotto's own loader, or of one above it, keeps nothing alive. Hidden classes can go before
     * their loader, but for those of lambdas.
     */
    private static boolean isPermanent(Class<?> type) {
        ClassLoader loader = Key.class.getClassLoader();
        while (loader != null && loader != type.getClassLoader()) {
            loader = loader.getParent();
        }
        return loader == type.getClassLoader()
                && (!type.isHidden() || type.getName().contains("$$Lambda"));
    }
}
