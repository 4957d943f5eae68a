package dev.lagotto.verifier.internal.guest.state;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;

/** Children, hand-written caches, and the instructions that the Bytecode DSL rewrites in place. */
final class ArrayLayout extends Layout {
    static final Layout INSTANCE = new ArrayLayout();

    private ArrayLayout() {}

    @Override
    Object copy(Object holder) {
        Object copy = Array.newInstance(holder.getClass().getComponentType(), Array.getLength(holder));
        System.arraycopy(holder, 0, copy, 0, Array.getLength(holder));
        return copy;
    }

    @Override
    boolean differs(Object holder, Object copy) {
        if (!(holder instanceof Object[] elements)) {
            return !Objects.deepEquals(holder, copy);
        }
        Object[] saved = (Object[]) copy;
        for (int i = 0; i < saved.length; i++) {
            if (elements[i] != saved[i]) {
                return true;
            }
        }
        return false;
    }

    @Override
    void restore(Object holder, Object copy) {
        System.arraycopy(copy, 0, holder, 0, Array.getLength(copy));
    }

    /** Arrays of wider numbers count branches, and would make every state new. */
    @Override
    void describe(Object holder, Parts parts) {
        if (holder instanceof byte[] bytes) {
            parts.trait(0, Arrays.hashCode(bytes));
        } else if (holder instanceof Object[] elements) {
            for (int i = 0; i < elements.length; i++) {
                if (elements[i] != null) {
                    parts.reference(i, elements[i]);
                }
            }
        }
    }
}
