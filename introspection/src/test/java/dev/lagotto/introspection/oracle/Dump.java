package dev.lagotto.introspection.oracle;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import java.util.List;

/** All that a snapshot says, as text that is equal for equal states, whichever loader the node comes from. */
public final class Dump {
    private Dump() {}

    public static String of(NodeSnapshot snapshot) {
        StringBuilder text = new StringBuilder(snapshot.nodeClass().getName() + " " + snapshot.morphism());
        for (SpecializationState state : snapshot.specializations()) {
            text.append('\n')
                    .append(state.name())
                    .append(List.of(
                            state.status(),
                            state.instances(),
                            state.replacedBy(),
                            state.isRewritten(),
                            state.isInlineCache(),
                            state.runsUncachedLibrary(),
                            state.implicitCasts()));
            for (int entry = 0; entry < state.instances(); entry++) {
                state.cached(entry)
                        .forEach((name, value) ->
                                text.append(' ').append(name).append('=').append(describe(value)));
            }
        }
        snapshot.cachedNodes()
                .forEach(nested -> text.append('\n').append(of(nested).indent(2)));
        return text.toString();
    }

    private static String describe(Object value) {
        boolean hasIdentity = value instanceof Node || value instanceof Assumption || value instanceof Object[];
        return hasIdentity ? value.getClass().getName() : String.valueOf(value);
    }
}
