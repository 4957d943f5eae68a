package dev.lagotto.verifier.internal.state;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.dsl.DSLSupport.SpecializationDataNode;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.object.DynamicObject;
import com.oracle.truffle.api.object.DynamicObjectLibrary;
import dev.lagotto.introspection.internal.catalog.Members;
import dev.lagotto.verifier.internal.input.Inputs;
import dev.lagotto.verifier.internal.outcome.InstanceFields;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the shortest way of strong references from a node to an object. */
public final class FieldPaths {
    private static final int MOST_OBJECTS = 1_000_000;

    private final Predicate<Object> isGoal;

    /** Objects from which no way leads to the goal. Most are shared by all nodes, and need only one look. */
    private final Set<Object> deadEnds = Collections.newSetFromMap(new IdentityHashMap<>());

    /**
     * A way through the heap.
     *
     * @param fields each step, as {@code Owner.field}, and last the class of the goal
     * @param leavesTheTreeAt the last field that belongs to a node or a cache entry
     */
    public record Path(List<String> fields, String leavesTheTreeAt) {}

    private record Hop(Object object, @Nullable Hop from, String field) {}

    public FieldPaths(Predicate<Object> isGoal) {
        this.isGoal = isGoal;
    }

    public @Nullable Path from(Node node) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Queue<Hop> queue = new ArrayDeque<>(List.of(new Hop(node, null, "")));
        while (!queue.isEmpty() && seen.size() < MOST_OBJECTS) {
            Hop hop = queue.remove();
            if (isGoal.test(hop.object)) {
                return path(hop);
            }
            forEachReference(hop.object, (field, value) -> {
                if (value != null && !Inputs.isPlain(value) && !deadEnds.contains(value) && seen.add(value)) {
                    queue.add(new Hop(value, hop, field));
                }
            });
        }
        deadEnds.addAll(seen);
        return null;
    }

    private static Path path(Hop goal) {
        Deque<String> fields =
                new ArrayDeque<>(List.of("a " + goal.object.getClass().getName()));
        String exit = "";
        for (Hop hop = goal; hop.from != null; hop = hop.from) {
            fields.push(hop.field);
            boolean inTree = hop.from.object instanceof Node || hop.from.object instanceof SpecializationDataNode;
            exit = exit.isEmpty() && inTree ? hop.field : exit;
        }
        return new Path(List.copyOf(fields), exit);
    }

    private static void forEachReference(Object object, BiConsumer<String, @Nullable Object> visitor) {
        InstanceFields fields = InstanceFields.of(object.getClass());
        String type = object.getClass().getSimpleName();
        for (Field field : fields.readable()) {
            if (!field.getType().isPrimitive()) {
                visitor.accept(
                        field.getDeclaringClass().getSimpleName() + "." + field.getName(), Members.read(field, object));
            }
        }
        if (object instanceof Object[] array) {
            Arrays.stream(array).forEach(element -> visitor.accept("an element of " + type, element));
        } else if (object instanceof RootCallTarget target) {
            visitor.accept("the root of a call target", target.getRootNode());
        } else if (object instanceof DynamicObject dynamic) {
            visitor.accept("the shape of " + type, dynamic.getShape());
            DynamicObjectLibrary library = DynamicObjectLibrary.getUncached();
            for (Object key : library.getKeyArray(dynamic)) {
                visitor.accept(type + " property " + key, library.getOrDefault(dynamic, key, null));
            }
        } else if (object instanceof AtomicReference<?> atomic) {
            visitor.accept("the value of " + type, atomic.get());
        } else if (object instanceof Optional<?> optional) {
            visitor.accept("the value of " + type, optional.orElse(null));
        } else if (object instanceof Map<?, ?> map && fields.isJdk()) {
            if (!(object instanceof WeakHashMap)) {
                map.keySet().forEach(key -> visitor.accept("a key of " + type, key));
            }
            map.values().forEach(value -> visitor.accept("a value of " + type, value));
        } else if (object instanceof Collection<?> elements && fields.isJdk() && !type.equals("SetFromMap")) {
            elements.forEach(element -> visitor.accept("an element of " + type, element));
        }
    }
}
