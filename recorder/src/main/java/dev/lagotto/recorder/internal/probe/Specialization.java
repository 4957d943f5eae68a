package dev.lagotto.recorder.internal.probe;

import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** A specialization of a {@link CountedType}. */
final class Specialization {
    final CountedType type;
    final SpecializationDeclaration declared;
    final int index;

    /** False if it cannot make a node megamorphic. That spares most classes the decoding of their layout. */
    final boolean mayBeGeneric;

    private final boolean mayChangeUnseen;
    volatile boolean hasLimit;

    private final Map<Caller, Call> calls = new EnumMap<>(Caller.class);

    Specialization(CountedType type, SpecializationDeclaration declared, NodeDeclaration node) {
        this.type = type;
        this.declared = declared;
        this.index = declared.index();
        boolean generic = declared.isMegamorphic();
        for (int replaced : declared.replaces()) {
            for (Parameter parameter : node.specializations().get(replaced).parameters()) {
                generic |= parameter.isCached();
            }
        }
        this.mayBeGeneric = generic;
        boolean unseen = declared.limit() != null || !declared.assumptions().isEmpty();
        for (Parameter parameter : declared.parameters()) {
            unseen |= parameter.weak() || parameter.role() == Parameter.Role.LIBRARY;
        }
        this.mayChangeUnseen = unseen;
    }

    /** Whether it is just on or off: it has no entries, which could die or be reused with no event to show it. */
    boolean isPlain() {
        return !hasLimit && !mayChangeUnseen;
    }

    /**
     * A cache whose one value is {@code @Shared} has a limit that no code checks. It is taken to be full when the node
     * moves on to a later specialization.
     */
    boolean isPassedOverFor(Specialization later) {
        return !hasLimit
                && declared.limit() != null
                && index < later.index
                && Objects.equals(declared.message(), later.declared.message());
    }

    String name() {
        return declared.name();
    }

    synchronized int tag(Caller caller) {
        Call call = calls.get(caller);
        if (call == null) {
            call = Call.register(this, caller);
            calls.put(caller, call);
        }
        return call.number;
    }
}
