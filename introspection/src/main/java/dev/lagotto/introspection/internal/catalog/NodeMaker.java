package dev.lagotto.introspection.internal.catalog;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.reflect.Reflection;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Calls one factory, with feeders for its children and constants for the rest. */
final class NodeMaker {
    private final Executable factory;
    private final Class<?>[] parameters;
    private final Constants constants;
    private final List<Class<?>> childResults = new ArrayList<>();

    /** An array of children takes the operands that the single children leave. */
    private final int arrayLength;

    private @Nullable String whyNot;

    NodeMaker(Executable factory, Signature signature, @Nullable Object[] given) {
        this.factory = factory;
        this.parameters = factory.getParameterTypes();
        List<Class<?>> others =
                Arrays.stream(parameters).filter(type -> !Feeders.isChild(type)).toList();
        this.constants = new Constants(Factories.describe(factory), others, given);
        long singles =
                Arrays.stream(parameters).filter(Node.class::isAssignableFrom).count();
        this.arrayLength = (int) Math.max(0, signature.operands() < 0 ? 1 : signature.operands() - singles);
        for (Class<?> type : parameters) {
            if (Feeders.isChild(type)) {
                addChildren(type.isArray() ? type.getComponentType() : type, type.isArray() ? arrayLength : 1);
            }
        }
        if (!constants.fit()) {
            whyNot = "the given constants are not the arguments of " + Factories.describe(factory)
                    + " that are no children";
        } else if (signature.operands() >= 0
                && childResults.size() > signature.operands()
                && (signature.operands() == 0 || !areChildrenAlike())) {
            whyNot = Factories.describe(factory) + " takes a node that is no operand; make the node yourself";
        }
    }

    /** A child of the same type as the operands is one that the node executes by hand, as a short circuit does. */
    private boolean areChildrenAlike() {
        return Arrays.stream(parameters).filter(Feeders::isChild).distinct().count() == 1;
    }

    private void addChildren(Class<?> type, int count) {
        Class<?> result = Feeders.resultOf(type);
        if (result == null) {
            whyNot = Factories.describe(factory) + " takes a " + type.getSimpleName()
                    + ", which has no execute method that a subclass could answer; make the node yourself";
        }
        childResults.addAll(Collections.nCopies(count, result == null ? Object.class : result));
    }

    /** Why this factory cannot serve, or null if it can. */
    @Nullable
    String whyNot() {
        return whyNot;
    }

    int doubt() {
        return constants.doubt();
    }

    /** For each child, the type of the values that it can give. */
    List<Class<?>> childResults() {
        return childResults;
    }

    Node make() {
        Iterator<@Nullable Object> others = constants.values().iterator();
        @Nullable Object[] arguments = new Object[parameters.length];
        int operand = 0;
        for (int i = 0; i < parameters.length; i++) {
            Class<?> type = parameters[i];
            if (!Feeders.isChild(type)) {
                arguments[i] = others.next();
            } else if (type.isArray()) {
                Object[] children = (Object[]) Array.newInstance(type.getComponentType(), arrayLength);
                for (int child = 0; child < arrayLength; child++) {
                    children[child] = Feeders.create(type.getComponentType(), operand++);
                }
                arguments[i] = children;
            } else {
                arguments[i] = Feeders.create(type, operand++);
            }
        }
        Reflection.opened(factory);
        try {
            return (Node) Objects.requireNonNull(Members.call(factory, null, arguments));
        } catch (RuntimeException | AssertionError e) {
            throw new MisuseException(
                    describe() + " threw " + e
                            + "; pass the arguments that it needs after the class, or enter the context that it needs",
                    e);
        }
    }

    String describe() {
        return Factories.describe(factory) + constants.describe();
    }
}
