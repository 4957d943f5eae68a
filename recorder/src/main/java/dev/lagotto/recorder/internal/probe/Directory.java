package dev.lagotto.recorder.internal.probe;

import dev.lagotto.recorder.internal.keys.Call;
import dev.lagotto.recorder.internal.scope.Instance;
import java.util.Map;

/**
 * Stands in the slot of a node for which a first cell and a few others are not enough: one with many cells, with
 * several threads, or with several instances, as the host of inlined nodes has.
 */
final class Directory extends Cell {
    static final int OF_ONE_THREAD = -2;
    static final int OF_THREADS = -3;

    /** By {@link Call#instanceId}. */
    final Map<Long, Instance> instances;
    /** If the node is an inlined one, the qualifier of its calls. */
    final int inlining;
    /** Whether the node is a copy, and so may have state that it never specialized to. */
    final boolean ofCopy;

    /** How many places of the table are taken. */
    int size;

    Directory(int kind, Map<Long, Instance> instances, int inlining, boolean ofCopy) {
        super(kind);
        this.instances = instances;
        this.inlining = inlining;
        this.ofCopy = ofCopy;
    }
}
