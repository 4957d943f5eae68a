package dev.lagotto.verifier;

import com.oracle.truffle.api.dsl.DSLSupport.SpecializationDataNode;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.verifier.StateField.Kind;
import dev.lagotto.verifier.StateField.Reading;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Tells a node's states apart, by hashing its fields and those of its children and cache entries. A snapshot would not
 * do: it knows the DSL's state, but a field that the node's author keeps by hand changes answers just as well.
 */
final class StateReader {
    /** How far to look into objects that are neither nodes nor cache entries. */
    private static final int DEPTH = 3;

    private static final int ELEMENTS = 1024;

    final KnownValues known = new KnownValues();

    /** Packages with node classes whose fields cannot be read. */
    final Set<String> closedPackages = new TreeSet<>();

    /** All of the state. */
    long key;

    /** The state less its values: which parts there are, their state bits and their booleans. */
    long shape;

    /** What compiled code depends on, with the identity of each part. Only {@link #readConstants} sets it. */
    long constants;

    /** The number of objects read so far, as a measure of work. */
    long objectsRead;

    boolean sawUnknown;

    private final Subject subject;
    private final IdentityHashMap<Class<?>, Plan> plans = new IdentityHashMap<>();
    private Object[] pending = new Object[16];
    private int[] depths = new int[16];
    private int objects;
    private boolean withConstants;
    private @Nullable StateTrace trace;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Plan(long id, StateField[] fields) {}

    StateReader(Subject subject) {
        this.subject = subject;
    }

    static long mix(long hash, long value) {
        long mixed = (hash ^ value) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xBF58476D1CE4E5B9L;
        return (mixed ^ (mixed >>> 29)) + 0x94D049BB133111EBL;
    }

    StateTrace trace(Node node) {
        StateTrace detail = new StateTrace();
        trace = detail;
        read(node);
        trace = null;
        detail.shape = shape;
        return detail;
    }

    long readConstants(Node node) {
        withConstants = true;
        read(node);
        withConstants = false;
        return constants;
    }

    void read(Node node) {
        key = shape = constants = objects = 0;
        sawUnknown = false;
        push(node, 0);
        for (int next = 0; next < objects; next++) {
            visit(pending[next], depths[next]);
        }
        objectsRead += objects;
    }

    private void push(Object object, int depth) {
        if (objects == pending.length) {
            pending = Arrays.copyOf(pending, objects * 2);
            depths = Arrays.copyOf(depths, objects * 2);
        }
        pending[objects] = object;
        depths[objects++] = depth;
    }

    private void visit(Object object, int depth) {
        Plan plan = plan(object.getClass());
        key = mix(key, plan.id);
        if (depth == 0) {
            shape = mix(shape, plan.id);
            if (withConstants) {
                constants = mix(constants, System.identityHashCode(object));
            }
            if (trace != null) {
                trace.addPart(plan.id);
            }
        }
        for (StateField field : plan.fields) {
            if (field.reading != Reading.IGNORED) {
                visit(object, field, depth);
            }
        }
    }

    private void visit(Object owner, StateField field, int depth) {
        long value;
        Object held = null;
        if (field.kind == Kind.CHILD || field.kind == Kind.REFERENCE) {
            int before = objects;
            held = field.reference(owner);
            value = reference(held, field.kind == Kind.CHILD, depth);
            if (objects > before && depths[before] == 0) {
                shape = mix(shape, field.id);
            }
        } else {
            value = field.primitive(owner);
            if (field.kind == Kind.BITS || (field.kind == Kind.BOOLEAN && depth == 0)) {
                shape = mix(shape, value);
            }
        }
        if (trace != null) {
            trace.add(field, value);
        }
        if (field.reading == Reading.COUNTER) {
            value = value == 0 ? 0 : 1;
        }
        key = mix(key, value);
        if (withConstants && field.isConstant && depth == 0) {
            // Compiled code depends on which buffer a node holds, not on what is in it.
            constants = mix(
                    constants, held == null || KnownValues.isImmutable(held) ? value : System.identityHashCode(held));
        }
    }

    /** Hashes what can be told at once, and leaves the fields of the object for later. */
    private long reference(@Nullable Object value, boolean isChild, int depth) {
        if (value == null) {
            return 0;
        }
        if (value instanceof SpecializationDataNode
                || (isChild && value instanceof Node node && node.getParent() != null)) {
            push(value, depth);
            return 1;
        }
        long hash = known.hash(value);
        if (hash != KnownValues.UNKNOWN) {
            return hash;
        }
        if (!isChild || !value.getClass().isArray()) {
            sawUnknown = true;
            if (trace != null) {
                trace.unknown.add(value);
            }
        }
        hash = plan(value.getClass()).id;
        if (depth == DEPTH || value instanceof RootNode || (value instanceof Node node && node.getParent() != null)) {
            return hash;
        } else if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            for (int i = 0; i < length && (isChild || i < ELEMENTS >> (4 * depth)); i++) {
                hash = mix(hash, reference(Array.get(value, i), isChild, isChild ? depth : depth + 1));
            }
            return mix(hash, length);
        } else if (value instanceof java.lang.ref.Reference<?> weak) {
            return reference(weak.get(), false, depth + 1);
        } else if (value instanceof AtomicReference<?> atomic) {
            return reference(atomic.get(), false, depth + 1);
        }
        push(value, depth + 1);
        return mix(hash, known.content(value));
    }

    private Plan plan(Class<?> type) {
        Plan plan = plans.get(type);
        if (plan == null) {
            long id = mix(4, plans.size());
            plan = new Plan(id, type.isArray() ? new StateField[0] : StateField.of(type, id, subject, closedPackages));
            plans.put(type, plan);
        }
        return plan;
    }
}
