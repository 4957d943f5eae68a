package dev.lagotto.verifier.internal.guest.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A collection or map of the JDK, through its own methods. A map is copied as a key and a value in turn. */
final class CollectionLayout extends Layout {
    static final Layout INSTANCE = new CollectionLayout();

    private CollectionLayout() {}

    @Override
    @Nullable
    Object[] copy(Object holder) {
        if (holder instanceof Collection<?> collection) {
            return collection.toArray();
        }
        List<@Nullable Object> keysAndValues = new ArrayList<>();
        ((Map<?, ?>) holder).forEach((key, value) -> {
            keysAndValues.add(key);
            keysAndValues.add(value);
        });
        return keysAndValues.toArray();
    }

    @Override
    boolean differs(Object holder, Object copy) {
        Object[] now = copy(holder);
        return now.length != ((Object[]) copy).length || ArrayLayout.INSTANCE.differs(now, copy);
    }

    @Override
    @SuppressWarnings("unchecked") // It gets back only what it held.
    void restore(Object holder, Object copy) {
        Object[] saved = (Object[]) copy;
        try {
            if (holder instanceof Collection<?> collection) {
                collection.clear();
                ((Collection<Object>) collection).addAll(Arrays.asList(saved));
            } else {
                Map<Object, Object> map = (Map<Object, Object>) holder;
                map.clear();
                for (int i = 0; i < saved.length; i += 2) {
                    map.put(saved[i], saved[i + 1]);
                }
            }
        } catch (UnsupportedOperationException aView) {
            // What lies behind it stays as it is, so the state counts as the guest's.
        }
    }

    @Override
    void describe(Object holder, Parts parts) {
        ArrayLayout.INSTANCE.describe(copy(holder), parts);
    }
}
