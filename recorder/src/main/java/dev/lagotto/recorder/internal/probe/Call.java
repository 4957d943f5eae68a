package dev.lagotto.recorder.internal.probe;

import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.recorder.data.Arguments;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * A specialization as one kind of {@link Caller} calls it. Its number is the low half of a tag. The high half tells
 * the inlined nodes or instructions of one host apart.
 */
final class Call {
    private static volatile Call[] all = new Call[1024];
    private static int registered;

    final Specialization specialization;
    final Caller caller;
    final int number;

    // Guarded by Scopes.LOCK.
    private final Map<Long, List<Key>> keys = new HashMap<>(2);
    private final Map<List<String>, Row> rows = new HashMap<>(2);

    private Call(Specialization specialization, Caller caller, int number) {
        this.specialization = specialization;
        this.caller = caller;
        this.number = number;
    }

    static synchronized Call register(Specialization specialization, Caller caller) {
        Call[] calls = registered < all.length ? all : Arrays.copyOf(all, 2 * registered);
        Call call = new Call(specialization, caller, registered++);
        calls[call.number] = call;
        all = calls;
        return call;
    }

    static Call of(long tag) {
        return all[(int) tag];
    }

    boolean isUncached() {
        return caller == Caller.UNCACHED;
    }

    /** The one key for a tag and the classes of the reference arguments, as {@link Probe} passes them. */
    Key key(long tag, @Nullable Object[] passed) {
        List<Key> known = keys.get(tag);
        if (known == null) {
            known = new ArrayList<>(1);
            keys.put(tag, known);
        }
        for (Iterator<Key> each = known.iterator(); each.hasNext(); ) {
            Key key = each.next();
            if (key.matches(passed[0], passed[1], passed[2], passed[3], passed[4], passed[5])) {
                return key;
            }
            if (key.isUnloaded()) {
                each.remove();
            }
        }
        List<Class<?>> classes = Key.unpack(passed);
        Key key = new Key(this, tag, row(classes), classes);
        known.add(key);
        return key;
    }

    /** A key that no call matches, for an instance that is known before it has run anything. */
    Key blankKey(long tag) {
        return new Key(this, tag | Key.BLANK, new Row(specialization, new Arguments(List.of(), false)), List.of());
    }

    private Row row(List<Class<?>> classes) {
        List<String> names = new ArrayList<>();
        int references = 0;
        for (Parameter parameter : specialization.declared.parameters()) {
            Type type = Type.getType(parameter.descriptor());
            if (parameter.role() == Parameter.Role.DYNAMIC && type.getSort() >= Type.ARRAY) {
                references++;
            }
        }
        // One class more than declared is the receiver of an exported instance method.
        Iterator<Class<?>> passed = classes.iterator();
        if (classes.size() > references) {
            names.add(name(passed.next()));
        }
        for (Parameter parameter : specialization.declared.parameters()) {
            if (parameter.role() == Parameter.Role.DYNAMIC) {
                Type type = Type.getType(parameter.descriptor());
                names.add(type.getSort() < Type.ARRAY ? type.getClassName() : name(passed.next()));
            }
        }
        Row row = rows.get(names);
        if (row == null) {
            row = new Row(specialization, new Arguments(names, isUncached()));
            rows.put(names, row);
        }
        return row;
    }

    /** The address in the name of a hidden class, and the number of a lambda, differ from run to run. */
    private static String name(Class<?> type) {
        String name = type == void.class ? "null" : type.getTypeName();
        int lambda = name.indexOf("$$Lambda");
        int end = lambda >= 0 ? lambda + "$$Lambda".length() : name.indexOf('/');
        return end < 0 ? name : name.substring(0, end);
    }

    /** A row of the histogram. Equal rows are the same object. */
    static final class Row {
        final Specialization specialization;
        final Arguments arguments;

        Row(Specialization specialization, Arguments arguments) {
            this.specialization = specialization;
            this.arguments = arguments;
        }
    }
}
