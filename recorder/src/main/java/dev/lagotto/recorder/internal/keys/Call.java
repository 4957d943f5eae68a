package dev.lagotto.recorder.internal.keys;

import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.recorder.data.Arguments;
import dev.lagotto.recorder.internal.probe.Probe;
import dev.lagotto.recorder.internal.scope.Scopes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** A specialization as one kind of {@link Caller} calls it. Instrumented code names it by its number. */
public final class Call {
    private static volatile Call[] all = new Call[1024];
    private static int registered;

    public final CountedSpecialization specialization;
    public final Caller caller;
    public final int number;

    /** By their qualifier. Guarded by {@link Scopes#LOCK}. */
    private @Nullable Map<Integer, List<Key>> keys;

    private Call(CountedSpecialization specialization, Caller caller, int number) {
        this.specialization = specialization;
        this.caller = caller;
        this.number = number;
    }

    /** Numbers the calls of a class in a row, and gives the first number. */
    static synchronized int register(List<CountedSpecialization> specializations, Caller caller) {
        int first = registered;
        int end = first + specializations.size();
        Call[] calls = end <= all.length ? all : Arrays.copyOf(all, 2 * end);
        for (CountedSpecialization specialization : specializations) {
            int number = first + specialization.index;
            calls[number] = new Call(specialization, caller, number);
        }
        registered = end;
        all = calls;
        return first;
    }

    public static Call of(int number) {
        return all[number];
    }

    /** A call of the instance with this id. */
    public static Call ofInstance(long instanceId) {
        return of((int) instanceId);
    }

    /** The qualifier in an id. */
    public static int qualifier(long instanceId) {
        return (int) (instanceId >>> Integer.SIZE);
    }

    /** The same for all calls on one host that belong to one instance. */
    public long instanceId(int qualifier) {
        return (caller == Caller.OPERATION ? 0 : (long) qualifier << Integer.SIZE) | (number - specialization.index);
    }

    public boolean isUncached() {
        return caller == Caller.UNCACHED;
    }

    /** The one key for the classes of the reference arguments, as {@link Probe} passes them. */
    public Key key(int qualifier, @Nullable Object a, @Nullable Object b, @Nullable Object c, @Nullable Object d) {
        if (keys == null) {
            keys = new HashMap<>(2);
        }
        List<Key> known = keys.get(qualifier);
        if (known == null) {
            known = new ArrayList<>(1);
            keys.put(qualifier, known);
        }
        for (int i = known.size() - 1; i >= 0; i--) {
            if (known.get(i).matches(a, b, c, d)) {
                return known.get(i);
            }
            if (known.get(i).isUnloaded()) {
                known.remove(i);
            }
        }
        List<Class<?>> classes = new ArrayList<>();
        unpack(new Object[] {a, b, c, d}, classes);
        Key key = new Key(this, qualifier, arguments(classes), classes, false);
        known.add(key);
        return key;
    }

    private static void unpack(@Nullable Object[] passed, List<Class<?>> classes) {
        for (Object each : passed) {
            if (each instanceof Object[] rest) {
                unpack(rest, classes);
            } else if (each != null) {
                classes.add((Class<?>) each);
            }
        }
    }

    private Arguments arguments(List<Class<?>> classes) {
        List<String> names = new ArrayList<>();
        List<Parameter> parameters = specialization.declared.parameters();
        int next = classes.size();
        for (int i = parameters.size() - 1; i >= 0; i--) {
            if (parameters.get(i).role() == Parameter.Role.DYNAMIC) {
                Type type = Type.getType(parameters.get(i).descriptor());
                names.add(0, type.getSort() < Type.ARRAY ? type.getClassName() : name(classes.get(--next)));
            }
        }
        // One class more than declared is the receiver of an exported instance method.
        if (next > 0) {
            names.add(0, name(classes.get(0)));
        }
        return new Arguments(names, isUncached());
    }

    /** The address in the name of a hidden class, and the number of a lambda, differ from run to run. */
    private static String name(Class<?> type) {
        String name = type == void.class ? "null" : type.getTypeName();
        int lambda = name.indexOf("$$Lambda");
        int end = lambda >= 0 ? lambda + "$$Lambda".length() : name.indexOf('/');
        return end < 0 ? name : name.substring(0, end);
    }
}
