package dev.lagotto.examples.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.util.List;

/** The property names that objects share. Caches compare shapes by identity. */
public final class Shape {
    private final List<String> names;

    public Shape(String... names) {
        this.names = List.of(names);
    }

    public PupObject newObject(Object... values) {
        return new PupObject(this, values);
    }

    /** Where objects of this shape keep that property. */
    @TruffleBoundary
    public int slotOf(String name) {
        int slot = names.indexOf(name);
        if (slot < 0) {
            throw new PupException("no property " + name + " in " + this, null);
        }
        return slot;
    }

    @Override
    public String toString() {
        return "{" + String.join(", ", names) + "}";
    }
}
