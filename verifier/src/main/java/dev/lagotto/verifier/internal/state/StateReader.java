package dev.lagotto.verifier.internal.state;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.verifier.internal.input.Hashes;
import dev.lagotto.verifier.internal.outcome.InstanceFields;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;

/**
 * Tells a node's states apart, by hashing its fields and those of its children and cache entries. A snapshot would not
 * do: it knows the DSL's state, but a field that the node's author keeps by hand changes answers just as well.
 */
public final class StateReader {
    final KnownValues known = new KnownValues();

    /** A shared root leads to much of the interpreter, so none is followed until one of its class has proved to be own. */
    final Set<Class<?>> ownRootClasses = new HashSet<>();

    long objectsRead;

    private final GeneratedFields generated;
    private final IdentityHashMap<Class<?>, Plan> plans = new IdentityHashMap<>();

    /** How to read the objects of a class. It is closed if some of their fields cannot be read. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Plan(long id, StateField[] fields, boolean closed) {}

    public StateReader(GeneratedFields generated) {
        this.generated = generated;
    }

    public StateReading read(Node node) {
        StateWalk walk = new StateWalk(this, node, null, false);
        return new StateReading(walk.key, walk.shape, walk.sawUnknown, walk.sawUnseen);
    }

    /** A hash of what compiled code depends on, with the identity of each part. */
    public long constants(Node node) {
        return new StateWalk(this, node, null, true).constants;
    }

    public StateTrace trace(Node node) {
        StateTrace trace = new StateTrace();
        trace.shape = new StateWalk(this, node, trace, false).shape;
        return trace;
    }

    /** From now on, the object counts by its identity: all nodes share it. */
    public void share(Object object) {
        known.share(object);
    }

    /** From now on, roots like this one are read as parts of the node that holds them. Returns whether that is new. */
    public boolean follow(RootNode own) {
        return ownRootClasses.add(own.getClass());
    }

    public boolean followsRoots() {
        return !ownRootClasses.isEmpty();
    }

    /** Lets go of the shared objects, so that they can be collected. */
    public void forget() {
        known.forget();
    }

    /** The number of objects read so far, as a measure of work. */
    public long objectsRead() {
        return objectsRead;
    }

    Plan plan(Class<?> type) {
        Plan plan = plans.get(type);
        if (plan == null) {
            long id = Hashes.mix(4, plans.size());
            InstanceFields declared = InstanceFields.of(type);
            StateField[] fields = new StateField[declared.readable().size()];
            for (int i = 0; i < fields.length; i++) {
                fields[i] = new StateField(declared.readable().get(i), generated, Hashes.mix(id, i));
            }
            plan = new Plan(id, fields, !declared.closed().isEmpty());
            plans.put(type, plan);
        }
        return plan;
    }
}
