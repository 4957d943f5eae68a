package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.dsl.InlineSupport.InlinableField;
import com.oracle.truffle.api.dsl.InlineSupport.StateField;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.access.Reflection;
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which state an inlined node object stands for. It sits in that object's slot. A {@code @Shared} inlined node can be
 * two objects, and can be given a child of the node that has its state; both must count as one instance.
 */
final class Inlining {
    private static final Map<String, Long> TAGS = new HashMap<>();
    private static final Map<Long, WeakReference<Node>> NODES = new HashMap<>();
    private static long last;

    /** The high half of the tags of its calls. */
    final long tag;

    private final WeakReference<@Nullable Class<?>> holderClass;
    private @Nullable Node standIn;

    private Inlining(long tag, @Nullable Class<?> holderClass) {
        this.tag = tag;
        this.holderClass = new WeakReference<>(holderClass);
    }

    static Inlining of(Node inlined) {
        if (Slots.get(inlined) instanceof Inlining known) {
            return known;
        }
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
        return register(inlined, state, holder);
    }

    /** An inlined node with state that makes the calls with this tag. */
    static @Nullable Node node(long callTag) {
        synchronized (Scopes.LOCK) {
            WeakReference<Node> node = NODES.get(callTag >>> Integer.SIZE << Integer.SIZE);
            return node == null ? null : node.get();
        }
    }

    boolean isIn(long callTag) {
        return callTag >>> Integer.SIZE == tag >>> Integer.SIZE;
    }

    Node holder(Node target) {
        Class<?> type = holderClass.get();
        for (Node node = target; type != null && node != null; node = node.getParent()) {
            if (type.isInstance(node)) {
                return node;
            }
        }
        return target;
    }

    /** The host of calls that name no target. The slot of the inlined node itself is taken. */
    synchronized Node standIn() {
        if (standIn == null) {
            standIn = new StandIn();
        }
        return standIn;
    }

    private static Inlining register(Node inlined, @Nullable String state, @Nullable Class<?> holder) {
        synchronized (Scopes.LOCK) {
            if (Slots.get(inlined) instanceof Inlining known) {
                return known;
            }
            Long tag = state == null ? null : TAGS.get(state);
            if (tag == null) {
                tag = ++last << Integer.SIZE;
            }
            if (state != null) {
                TAGS.put(state, tag);
                NODES.put(tag, new WeakReference<>(inlined));
            }
            Inlining inlining = new Inlining(tag, holder);
            Slots.set(inlined, inlining);
            return inlining;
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
