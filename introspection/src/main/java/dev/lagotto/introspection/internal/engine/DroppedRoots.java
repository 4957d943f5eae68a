package dev.lagotto.introspection.internal.engine;

import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import dev.lagotto.introspection.internal.reflect.Reflection;
import java.lang.ref.Reference;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * Works out from an engine's weak list whether it has lost a root before anybody counted. A dead root leaves a cleared
 * slot, until the list is full: then the live ones move to an array of twice their number. The first root of every
 * engine is a constant that it throws away, so a live one in slot 0 shows that no such move followed a collection.
 */
final class DroppedRoots {
    private DroppedRoots() {}

    /** Whether a root has no code, and so is no loss. */
    static boolean isConstant(Object root) {
        return root.getClass().getName().equals("com.oracle.truffle.api.nodes.RootNode$Constant");
    }

    /** False only if the list shows that all are there. */
    static boolean mayExist(Object handler, Collection<RootNode> loaded, List<RootNode> alive) {
        try {
            AtomicReferenceArray<?> slots = slotsOf(loaded);
            if (hasClearedSlot(slots, 1) || hasClearedSlot(slotsOf(required(handler, "executedRoots")), 0)) {
                return true;
            }
            int initialSize = (Integer) required(loaded, "initialCapacity");
            Object first = slots.get(0) instanceof Reference<?> slot ? slot.get() : null;
            if (first == null) {
                return slots.length() != initialSize;
            }
            boolean movedOnceWithoutTheConstant = slots.length() == 2 * (initialSize - 1);
            return !isConstant(first) && !(movedOnceWithoutTheConstant && haveNoGap(alive));
        } catch (UnrecognisedCodeException unknownRuntime) {
            return true;
        }
    }

    private static boolean hasClearedSlot(AtomicReferenceArray<?> slots, int from) {
        for (int i = from; i < slots.length() && slots.get(i) instanceof Reference<?> slot; i++) {
            if (slot.get() == null) {
                return true;
            }
        }
        return false;
    }

    private static boolean haveNoGap(List<RootNode> alive) {
        return serial(alive.get(alive.size() - 1)) - serial(alive.get(0)) == alive.size() - 1;
    }

    private static long serial(RootNode root) {
        return (Long) required(root.getCallTarget(), "id");
    }

    private static AtomicReferenceArray<?> slotsOf(Object weakList) {
        return (AtomicReferenceArray<?>) required(weakList, "values");
    }

    private static Object required(Object holder, String field) {
        return Objects.requireNonNull(Reflection.valueOf(holder, field));
    }
}
