package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.SourceSection;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lists the operations of a Bytecode DSL root through Truffle's public API, by reflection since 23.1 lacks it. */
public final class Instructions {
    private static final Method TIER = method("BytecodeNode", "getTier");
    private static final Method INSTRUCTIONS = method("BytecodeNode", "getInstructions");
    private static final Method INSTRUCTION = method("BytecodeNode", "getInstruction", int.class);
    private static final Method HAS_SOURCE = method("BytecodeNode", "hasSourceInformation");
    private static final Method ARGUMENTS = method("Instruction", "getArguments");
    private static final Method INDEX = method("Instruction", "getBytecodeIndex");
    private static final Method SOURCE = method("Instruction", "getSourceSection");
    private static final Method KIND = method("Instruction$Argument", "getKind");
    private static final Method NAME = method("Instruction$Argument", "getName");
    private static final Method AS_NODE = method("Instruction$Argument", "asCachedNode");
    private static final Method AS_INTEGER = method("Instruction$Argument", "asInteger");

    /** An instruction that runs an operation node. */
    public static final class Operation {
        public final Node node;
        public final int bytecodeIndex;
        private final Object instruction;

        private Operation(Node node, Object instruction) {
            this.node = node;
            this.bytecodeIndex = (Integer) call(INDEX, instruction);
            this.instruction = instruction;
        }

        public NodeState read() {
            NodeAccessor accessor = NodeType.of(node).accessor();
            return accessor.keepsStateInInstruction()
                    ? accessor.read(node, stateWords(instruction))
                    : accessor.read(node, node);
        }

        public @Nullable SourceSection sourceSection() {
            return (SourceSection) callNullable(SOURCE, instruction);
        }
    }

    private Instructions() {}

    public static boolean isUncached(Node bytecodeNode) {
        return ((Enum<?>) call(TIER, bytecodeNode)).name().equals("UNCACHED");
    }

    public static boolean hasSourceInformation(Node bytecodeNode) {
        return (Boolean) call(HAS_SOURCE, bytecodeNode);
    }

    public static List<Operation> operations(Node bytecodeNode) {
        List<Operation> operations = new ArrayList<>();
        for (Object instruction : (Iterable<?>) call(INSTRUCTIONS, bytecodeNode)) {
            Operation operation = operation(instruction);
            if (operation != null) {
                operations.add(operation);
            }
        }
        return operations;
    }

    /** The state of one instruction; null unless it runs an operation node. */
    public static @Nullable NodeState read(Node bytecodeNode, int bytecodeIndex) {
        Operation operation = operation(call(INSTRUCTION, bytecodeNode, bytecodeIndex));
        return operation == null ? null : operation.read();
    }

    private static @Nullable Operation operation(Object instruction) {
        for (Object argument : (List<?>) call(ARGUMENTS, instruction)) {
            if (kind(argument).equals("NODE_PROFILE")
                    && callNullable(AS_NODE, argument) instanceof Node node
                    && NodeType.of(node).hasAccessor()) {
                return new Operation(node, instruction);
            }
        }
        return null;
    }

    private static int[] stateWords(Object instruction) {
        int[] words = {};
        for (Object argument : (List<?>) call(ARGUMENTS, instruction)) {
            if (kind(argument).equals("INTEGER") && ((String) call(NAME, argument)).startsWith("state_")) {
                words = Arrays.copyOf(words, words.length + 1);
                words[words.length - 1] = (Integer) call(AS_INTEGER, argument) & 0xFFFF;
            }
        }
        return words;
    }

    private static String kind(Object argument) {
        return ((Enum<?>) call(KIND, argument)).name();
    }

    private static Object call(Method getter, Object receiver, Object... arguments) {
        return Objects.requireNonNull(callNullable(getter, receiver, arguments));
    }

    private static @Nullable Object callNullable(Method getter, Object receiver, Object... arguments) {
        try {
            return getter.invoke(receiver, arguments);
        } catch (IllegalAccessException | InvocationTargetException e) {
            throw new IllegalStateException("cannot list the instructions of a Bytecode DSL root", e);
        }
    }

    private static Method method(String type, String name, Class<?>... parameters) {
        try {
            return Class.forName("com.oracle.truffle.api.bytecode." + type, false, Node.class.getClassLoader())
                    .getMethod(name, parameters);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this Truffle's Bytecode DSL has no " + type + "." + name, e);
        }
    }
}
