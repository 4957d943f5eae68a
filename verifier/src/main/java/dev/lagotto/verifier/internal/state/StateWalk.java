package dev.lagotto.verifier.internal.state;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.dsl.DSLSupport.SpecializationDataNode;
import com.oracle.truffle.api.nodes.DirectCallNode;
import com.oracle.truffle.api.nodes.IndirectCallNode;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.internal.host.Mount;
import dev.lagotto.verifier.internal.input.Hashes;
import dev.lagotto.verifier.internal.input.Inputs;
import dev.lagotto.verifier.internal.outcome.InstanceFields;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;

/** One reading. Nodes, cache entries and the roots behind call targets are parts; other objects lie some levels deep. */
@SuppressWarnings("ReferenceEquality")
final class StateWalk {
    /** How far to look into objects that are no parts. */
    private static final int DEPTH = 3;

    private static final int ELEMENTS = 1024;

    long key;
    long shape;
    long constants;
    boolean sawUnknown;
    boolean sawUnseen;

    private final StateReader reader;
    private final @Nullable StateTrace trace;
    private final boolean withConstants;
    private final Node top;
    private Object[] pending = new Object[4];
    private int[] depths = new int[4];
    private int objects;
    private Object owner;

    StateWalk(StateReader reader, Node node, @Nullable StateTrace trace, boolean withConstants) {
        this.reader = reader;
        this.trace = trace;
        this.withConstants = withConstants;
        this.top = node;
        this.owner = node;
        push(node, 0);
        for (int next = 0; next < objects; next++) {
            owner = pending[next];
            visit(depths[next]);
        }
        reader.objectsRead += objects;
    }

    private void push(Object object, int depth) {
        if (objects == pending.length) {
            pending = Arrays.copyOf(pending, objects * 4);
            depths = Arrays.copyOf(depths, objects * 4);
        }
        pending[objects] = object;
        depths[objects++] = depth;
    }

    private void visit(int depth) {
        StateReader.Plan plan = reader.plan(owner.getClass());
        key = Hashes.mix(key, plan.id());
        if (depth == 0) {
            shape = Hashes.mix(shape, plan.id());
            if (withConstants) {
                constants = Hashes.mix(constants, System.identityHashCode(owner));
            }
            if (trace != null) {
                trace.addPart(plan.id());
            }
        }
        if (owner instanceof IndirectCallNode) {
            unseen("behind an indirect call");
        } else if (owner instanceof DirectCallNode call) {
            key = Hashes.mix(key, reference(call.getCurrentCallTarget(), false, 0));
            return;
        }
        for (StateField field : plan.fields()) {
            if (field.weight != StateField.Weight.IGNORED) {
                visit(field, depth);
            }
        }
        if (plan.closed()) {
            key = Hashes.mix(key, closed(owner, plan, depth));
        }
    }

    private void visit(StateField field, int depth) {
        long value;
        Object held = null;
        if (field.kind == StateField.Kind.CHILD || field.kind == StateField.Kind.REFERENCE) {
            int before = objects;
            held = field.value(owner);
            value = reference(held, field.kind == StateField.Kind.CHILD, depth);
            if (objects > before && depths[before] == 0) {
                shape = Hashes.mix(shape, field.id);
            }
        } else {
            value = field.primitive(owner);
            if (field.kind == StateField.Kind.BITS || (field.kind == StateField.Kind.BOOLEAN && depth == 0)) {
                shape = Hashes.mix(shape, value);
            }
        }
        if (trace != null) {
            trace.add(field, owner, value);
        }
        if (field.weight == StateField.Weight.COUNTER) {
            value = value == 0 ? 0 : 1;
        }
        key = Hashes.mix(key, value);
        if (withConstants && field.isConstant && depth == 0) {
            // Compiled code depends on which buffer a node holds, not on what is in it.
            constants =
                    Hashes.mix(constants, held == null || Inputs.isPlain(held) ? value : System.identityHashCode(held));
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
        } else if (value instanceof RootCallTarget target) {
            return reference(target.getRootNode(), false, depth);
        }
        long hash = reader.known.hash(value);
        if (hash != KnownValues.UNKNOWN) {
            if (value instanceof RootNode root && !Mount.isItsRoot(root)) {
                unseen("behind a call target that all nodes share");
            } else if (value instanceof Node shared && shared.isAdoptable()) {
                unseen("in a node that all nodes share");
            }
            return hash;
        }
        if (!isChild || !value.getClass().isArray()) {
            sawUnknown = true;
            if (trace != null) {
                trace.unknown.add(value);
            }
        }
        hash = reader.plan(value.getClass()).id();
        if (value instanceof RootNode || (value instanceof Node node && node.getParent() != null)) {
            return Hashes.mix(hash, elsewhere((Node) value, depth));
        } else if (value instanceof Assumption assumption) {
            return assumption.isValid() ? 1 : 2;
        } else if (depth >= DEPTH) {
            unseen("more than " + DEPTH + " objects deep");
            return hash;
        } else if (value.getClass().isArray()) {
            return Hashes.mix(hash, elements(value, isChild, depth));
        }
        push(value, depth + 1);
        return hash;
    }

    /** A node that is held but is no child: a root, a node of another tree or of this one, or a bytecode's operation. */
    private long elsewhere(Node node, int depth) {
        if (node.getParent() == owner && Arrays.asList(pending).indexOf(node) < 0) {
            push(node, 0);
            return 1;
        }
        RootNode root = node.getRootNode();
        if (root == null || root == top.getRootNode() || Mount.isItsRoot(root)) {
            return 0;
        } else if (root != node) {
            return reference(root, false, depth);
        } else if (!reader.ownRootClasses.contains(root.getClass())) {
            return 0;
        }
        for (int i = 0; i < objects; i++) {
            if (pending[i] == root) {
                return i;
            }
        }
        push(root, 0);
        if (trace != null) {
            trace.roots.add(root);
        }
        return 1;
    }

    private long elements(Object array, boolean isChild, int depth) {
        int length = Array.getLength(array);
        if (array.getClass().getComponentType().isPrimitive()) {
            reader.objectsRead += length / ELEMENTS;
            return Hashes.mix(Arrays.deepHashCode(new Object[] {array}), length);
        }
        long hash = length;
        for (int i = 0; i < length && (isChild || isInReach(i, depth)); i++) {
            hash = Hashes.mix(hash, reference(Array.get(array, i), isChild, isChild ? depth : depth + 1));
        }
        return hash;
    }

    private boolean isInReach(int element, int depth) {
        if (element < ELEMENTS >> (4 * depth)) {
            return true;
        }
        unseen("in a large array or collection");
        return false;
    }

    /** What can be learned of an object whose fields are closed. */
    private long closed(Object value, StateReader.Plan plan, int depth) {
        if (value instanceof java.lang.ref.Reference<?> weak) {
            return reference(weak.get(), false, depth);
        } else if (value instanceof AtomicReference<?> atomic) {
            return reference(atomic.get(), false, depth);
        } else if (value instanceof Optional<?> optional) {
            return reference(optional.orElse(null), false, depth);
        } else if (value instanceof Map<?, ?> map) {
            return entries(map.entrySet(), false, depth);
        } else if (value instanceof Collection<?> elements) {
            return entries(elements, !(value instanceof Set), depth);
        } else if (value instanceof CharSequence
                || value instanceof AtomicBoolean
                || value instanceof AtomicIntegerArray
                || value instanceof AtomicLongArray) {
            return KnownValues.hash(value.toString());
        } else if (value instanceof Lock) {
            return 0;
        } else if (InstanceFields.isJdk(value.getClass())
                && InstanceFields.of(value.getClass()).overrides("equals")) {
            return value.hashCode();
        } else if (value instanceof Node node && plan.fields().length == 0) {
            NodeUtil.findNodeChildren(node).forEach(child -> reference(child, true, depth));
        }
        // On the module path Truffle's own dispatchers are closed, and have no state but their children.
        if (!(value instanceof Node && value.getClass().getModule().equals(Node.class.getModule()))) {
            unseen("in a " + value.getClass().getName() + ", whose fields are closed");
        }
        return 0;
    }

    /** The order of a hash table is left out: it may follow identity hashes. */
    private long entries(Collection<?> entries, boolean ordered, int depth) {
        long hash = entries.size();
        int count = 0;
        for (Iterator<?> next = entries.iterator(); next.hasNext() && isInReach(count++, depth - 1); ) {
            Object element = next.next();
            long own = element instanceof Map.Entry<?, ?> entry
                    ? Hashes.mix(
                            Hashes.mix(5, reference(entry.getKey(), false, depth)),
                            reference(entry.getValue(), false, depth))
                    : Hashes.mix(3, reference(element, false, depth));
            hash = ordered ? Hashes.mix(hash, own) : hash + own;
        }
        reader.objectsRead += count;
        return hash;
    }

    private void unseen(String where) {
        sawUnseen = true;
        if (trace != null) {
            trace.unseen.add(where);
        }
    }
}
