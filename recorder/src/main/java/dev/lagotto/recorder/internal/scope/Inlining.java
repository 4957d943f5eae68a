package dev.lagotto.recorder.internal.scope;

import com.oracle.truffle.api.dsl.InlineSupport.InlinableField;
import com.oracle.truffle.api.dsl.InlineSupport.StateField;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.reflect.Reflection;
import dev.lagotto.recorder.internal.keys.Key;
import dev.lagotto.recorder.internal.probe.Table;
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which state an inlined node object stands for. A {@code @Shared} inlined node can be two objects, and can be given a
 * child of the node that has its state; both must count as one instance. Guarded by {@link Scopes#LOCK}.
 */
final class Inlining {
    private static final Map<String, Inlining> BY_STATE = new HashMap<>();
    private static final List<Inlining> ALL = new ArrayList<>();

    /** The {@link Key#qualifier} of its calls. */
    final int qualifier;

    private final WeakReference<@Nullable Class<?>> holderClass;
    private WeakReference<Node> node;

    private Inlining(Node inlined, @Nullable Class<?> holderClass) {
        this.qualifier = ALL.size() + 1;
        this.holderClass = new WeakReference<>(holderClass);
        this.node = new WeakReference<>(inlined);
    }

    static Inlining of(Node inlined) {
        if (Table.inlining(inlined) < 0) {
            Headroom.run(new Runnable() {
                @Override
                public void run() {
                    identify(inlined);
                }
            });
        }
        synchronized (Scopes.LOCK) {
            return ALL.get(Table.inlining(inlined) - 1);
        }
    }

    /** An inlined node that makes the calls with this qualifier. */
    static @Nullable Node node(int qualifier) {
        return ALL.get(qualifier - 1).node.get();
    }

    Node holder(Node target) {
        Class<?> type = holderClass.get();
        for (Node above = target; type != null && above != null; above = above.getParent()) {
            if (type.isInstance(above)) {
                return above;
            }
        }
        return target;
    }

    private static void identify(Node inlined) {
        Class<?> holder = null;
        String state = null;
        try {
            Object field = firstField(inlined);
            if (field != null && Reflection.valueOf(field, "receiverClass") instanceof Class<?> receiver) {
                Object bit = field instanceof StateField ? Reflection.valueOf(field, "bitOffset") : null;
                state = receiver.getName() + ' ' + Reflection.valueOf(field, "offset") + ' ' + bit;
                holder = receiver;
            }
        } catch (RuntimeException unknownTruffle) {
            // Then each object is an instance of its own on each target. Executions stay exact.
            holder = null;
        }
        register(inlined, state, holder);
    }

    private static void register(Node inlined, @Nullable String state, @Nullable Class<?> holder) {
        synchronized (Scopes.LOCK) {
            if (Table.inlining(inlined) > 0) {
                return;
            }
            Inlining inlining = state == null ? null : BY_STATE.get(state);
            if (inlining == null || !inlining.holderClass.refersTo(holder)) {
                inlining = new Inlining(inlined, holder);
                ALL.add(inlining);
            } else if (inlining.node.refersTo(null)) {
                inlining.node = new WeakReference<>(inlined);
            }
            if (state != null) {
                BY_STATE.put(state, inlining);
            }
            Table.markInlined(inlined, inlining.qualifier);
        }
    }

    private static @Nullable Object firstField(Node inlined) {
        for (Field field : inlined.getClass().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && InlinableField.class.isAssignableFrom(field.getType())) {
                return Reflection.valueOf(inlined, field.getName());
            }
        }
        return null;
    }
}
