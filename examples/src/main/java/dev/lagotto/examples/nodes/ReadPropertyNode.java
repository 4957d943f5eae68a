package dev.lagotto.examples.nodes;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.examples.values.PupException;
import dev.lagotto.examples.values.PupObject;
import dev.lagotto.examples.values.Shape;

/** Reads one property. It remembers the slot for up to two shapes, and looks it up each time after that. */
@GenerateInline(false)
public abstract class ReadPropertyNode extends Node {
    final String name;

    ReadPropertyNode(String name) {
        this.name = name;
    }

    public abstract Object execute(Object receiver);

    @Specialization(guards = "object.shape == shape", limit = "2")
    Object doCached(PupObject object, @Cached("object.shape") Shape shape, @Cached("shape.slotOf(name)") int slot) {
        return object.get(slot);
    }

    @Specialization(replaces = "doCached")
    Object doLookup(PupObject object) {
        return object.get(object.shape.slotOf(name));
    }

    @Fallback
    Object doError(Object receiver) {
        throw new PupException("only objects have properties", this);
    }
}
