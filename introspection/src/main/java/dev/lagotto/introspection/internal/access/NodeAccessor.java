package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.reflect.Reflection;

/** Reads the state of the instances of one generated class. */
public abstract class NodeAccessor {
    /** The class that the user wrote. */
    public final Class<?> nodeClass;

    public final NodeDeclaration declaration;
    public final Specializations specializations;

    NodeAccessor(Class<?> generated, NodeDeclaration declaration, Specializations specializations) {
        this.nodeClass =
                Reflection.type("L" + declaration.className().replace('.', '/') + ";", generated.getClassLoader());
        this.declaration = declaration;
        this.specializations = specializations;
    }

    /** Reads a node. Its target is itself unless it is inlined. */
    public abstract NodeState read(Node node, Node target);

    /** Reads a Bytecode DSL operation, given the state words that its instruction holds. */
    NodeState read(Node node, int[] instructionWords) {
        return read(node, node);
    }

    /** Whether one node serves all instructions of this operation, each of which holds its own state. */
    public boolean keepsStateInInstruction() {
        return false;
    }
}
