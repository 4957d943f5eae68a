package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.dsl.DSLSupport;
import com.oracle.truffle.api.dsl.Introspection;
import com.oracle.truffle.api.library.Library;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import dev.lagotto.introspection.internal.reflect.ChildFields;
import dev.lagotto.introspection.internal.reflect.TruffleVersion;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What sort of node a class is, and its accessor if it has state to read. Worked out once per class. */
public final class NodeType {
    /** The sorts of node. */
    public enum Category {
        CACHED,
        INLINED,
        OPERATION,
        UNCACHED,
        /** A generated cache entry that holds child nodes. */
        CACHE_ENTRY,
        /** A library that is no export, such as a dispatcher. */
        LIBRARY,
        /** The interpreter loop of a Bytecode DSL root. */
        BYTECODE,
        HAND_WRITTEN
    }

    // A refusal is not kept, so a package that is opened later becomes readable.
    private static final ClassValue<NodeType> TYPES = new ClassValue<>() {
        @Override
        protected NodeType computeValue(Class<?> type) {
            TruffleVersion.requireSupported();
            try {
                return classify(type);
            } catch (UnrecognisedCodeException e) {
                throw refusal(type, e);
            }
        }
    };

    private final Class<?> type;
    public final Category category;
    final boolean isUncachedDispatch;
    private final @Nullable NodeAccessor accessor;

    // Not synchronized: a race at worst works it out twice.
    private @Nullable Boolean leaf;

    private NodeType(Class<?> type, Category category, @Nullable NodeAccessor accessor) {
        this.type = type;
        this.category = category;
        this.accessor = accessor;
        this.isUncachedDispatch = category == Category.LIBRARY && type.getName().endsWith("UncachedDispatch");
    }

    /** Throws {@link MisuseException} for generated code that is not recognised or lies in a closed package. */
    public static NodeType of(Node node) {
        return TYPES.get(node.getClass());
    }

    public boolean hasAccessor() {
        return accessor != null;
    }

    public NodeAccessor accessor() {
        return Objects.requireNonNull(accessor);
    }

    /** Whether the class has no field for a child. */
    public boolean isLeaf() {
        Boolean known = leaf;
        if (known == null) {
            known = ChildFields.of(type).isEmpty();
            leaf = known;
        }
        return known;
    }

    private static NodeType classify(Class<?> type) {
        if (DSLSupport.SpecializationDataNode.class.isAssignableFrom(type)) {
            return new NodeType(type, Category.CACHE_ENTRY, null);
        }
        // A dispatcher is generated too, but is never worth a look at its class file.
        boolean library = Library.class.isAssignableFrom(type);
        GeneratedClass generated = library && !type.getName().contains("Exports$")
                ? null
                : Declarations.of(type.getClassLoader()).find(type.getName().replace('.', '/'));
        if (generated == null) {
            return new NodeType(type, library ? Category.LIBRARY : plainCategory(type), null);
        }
        Category category = Category.valueOf(generated.kind().name());
        return new NodeType(type, category, category == Category.UNCACHED ? null : accessor(type, generated));
    }

    private static Category plainCategory(Class<?> type) {
        for (Class<?> above = type; above != null; above = above.getSuperclass()) {
            // By name: Truffle 23 has no Bytecode DSL.
            if (above.getName().equals("com.oracle.truffle.api.bytecode.BytecodeNode")) {
                return Category.BYTECODE;
            }
        }
        return Category.HAND_WRITTEN;
    }

    private static NodeAccessor accessor(Class<?> type, GeneratedClass generated) {
        try {
            return DecodedAccessor.link(type, generated);
        } catch (UnrecognisedCodeException e) {
            if (Introspection.Provider.class.isAssignableFrom(type)) {
                return IntrospectingAccessor.create(type, generated.declaration(), unrecognised(e));
            }
            throw e;
        }
    }

    static MisuseException refusal(Class<?> type, UnrecognisedCodeException cause) {
        return new MisuseException(
                "cannot read " + type.getName() + ": " + unrecognised(cause)
                        + ". Until then, a node marked @Introspectable still tells which specializations are active",
                cause);
    }

    private static String unrecognised(UnrecognisedCodeException cause) {
        return "its generated code is not recognised on Truffle " + TruffleVersion.name() + " (" + cause.getMessage()
                + "). Use a Lagotto release that supports this Truffle";
    }
}
