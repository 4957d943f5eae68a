package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.dsl.Introspection;
import com.oracle.truffle.api.dsl.Introspection.SpecializationInfo;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.internal.code.BoxingOverloads;
import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Serves a marked node whose code is not recognised. It gives what Introspection gets right, and refuses the rest. */
final class IntrospectingAccessor extends NodeAccessor {
    private final String reason;

    private IntrospectingAccessor(
            Class<?> type, NodeDeclaration declaration, Specializations specializations, String reason) {
        super(type, declaration, specializations);
        this.reason = reason;
    }

    static NodeAccessor create(Class<?> type, NodeDeclaration declaration, String reason) {
        List<Specialization> all = new ArrayList<>();
        for (SpecializationDeclaration declared : declaration.specializations()) {
            Specialization specialization = new Specialization(declaration, declared, 0);
            specialization.foldedInto = BoxingOverloads.target(declaration, declared);
            all.add(specialization);
        }
        return new IntrospectingAccessor(
                type, declaration, new Specializations(declaration.simpleName(), all, all), reason);
    }

    @Override
    public NodeState read(Node node, Node target) {
        return new State(node, target, Introspection.getSpecializations(target, node));
    }

    private final class State extends NodeState {
        private final List<SpecializationInfo> rows;

        State(Node node, Node target, List<SpecializationInfo> rows) {
            super(IntrospectingAccessor.this, node, target);
            this.rows = rows;
        }

        @Override
        public int instances(int specialization) {
            SpecializationDeclaration declared = specializations.get(specialization).declared;
            int instances = 0;
            boolean listed = false;
            for (SpecializationInfo row : rows) {
                if (row.getMethodName().equals(declared.method())) {
                    listed = true;
                    instances += row.isActive() ? row.getInstances() : 0;
                }
            }
            boolean mayBeDead = !declared.assumptions().isEmpty()
                    || declared.parameters().stream().anyMatch(Parameter::weak);
            boolean mayBeStateless = specializations.listed().size() == 1;
            boolean overloaded = declared.name().contains("(");
            if (!listed || (instances > 0 && (mayBeDead || mayBeStateless || overloaded))) {
                throw unknown("whether " + declared.name() + " is active");
            }
            return instances;
        }

        @Override
        public boolean isInstalled(int specialization) {
            return isActive(specialization);
        }

        @Override
        public boolean isRewritten(int specialization) {
            SpecializationDeclaration declared = specializations.get(specialization).declared;
            if (declared.rewriteOn().isEmpty() || isActive(specialization)) {
                return false;
            }
            throw unknown("whether " + declared.name() + " was rewritten");
        }

        @Override
        public @Nullable CacheEntry firstEntry() {
            throw unknown("the cached values");
        }

        @Override
        int word(int index) {
            return words()[index];
        }

        @Override
        public int[] words() {
            throw unknown("the state bits");
        }

        @Override
        public Map<String, List<Class<?>>> implicitCasts(int specialization) {
            throw unknown("the implicit casts");
        }

        @Override
        public Morphism morphism() {
            throw unknown("the morphism");
        }

        @Override
        public String limitation() {
            return reason;
        }

        private MisuseException unknown(String fact) {
            return new MisuseException(
                    "cannot tell " + fact + " in " + node.getClass().getName() + ": " + reason);
        }
    }
}
