package dev.lagotto.introspection.internal.catalog;

import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An execute method, and what its parameters are for: perhaps a frame, perhaps an inline target, then operands.
 *
 * @param spread how many operands its variable arguments stand for, or -1 if its last parameter is one operand
 */
record ExecuteMethod(Method method, boolean takesFrame, boolean takesTarget, int spread) {
    /** The most general first. */
    private static final Comparator<ExecuteMethod> BEST_FIRST = Comparator.<ExecuteMethod, Boolean>comparing(
                    execute -> execute.method.getReturnType() == void.class)
            .thenComparingLong(execute -> execute.operandTypes().stream()
                    .filter(type -> type != Object.class)
                    .count())
            .thenComparing(execute ->
                    Arrays.asList(execute.method.getExceptionTypes()).contains(UnexpectedResultException.class))
            .thenComparing(execute -> execute.method.getReturnType() != Object.class)
            .thenComparingInt(execute -> execute.operandTypes().size())
            .thenComparing(execute -> !execute.takesFrame)
            .thenComparing(execute -> execute.method.getName().length())
            .thenComparing(execute -> execute.method.toString());

    /** Those that the generated code implements or, for a hand-written node, all. The best comes first. */
    static List<ExecuteMethod> of(Class<?> nodeClass, Collection<Class<?>> generated, Signature signature) {
        Set<String> implemented = new HashSet<>();
        generated.forEach(
                type -> Arrays.stream(type.getDeclaredMethods()).forEach(method -> implemented.add(key(method))));
        // The topmost declaration serves a node that has replaced itself, too.
        Map<String, Method> declared = new HashMap<>();
        Arrays.stream(nodeClass.getMethods()).forEach(method -> declared.put(key(method), method));
        for (Class<?> type = nodeClass; type != Node.class; type = type.getSuperclass()) {
            Arrays.stream(type.getDeclaredMethods()).forEach(method -> declared.put(key(method), method));
        }
        return declared.values().stream()
                .filter(method -> method.getName().startsWith("execute")
                        && !method.isSynthetic()
                        && (method.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE)) == 0
                        && (generated.isEmpty() || implemented.contains(key(method))))
                .map(method -> parse(method, signature))
                .sorted(BEST_FIRST)
                .toList();
    }

    static String key(Method method) {
        return method.getName()
                + MethodType.methodType(method.getReturnType(), method.getParameterTypes())
                        .toMethodDescriptorString();
    }

    private static ExecuteMethod parse(Method method, Signature signature) {
        Class<?>[] types = method.getParameterTypes();
        int frames = types.length > 0 && Frame.class.isAssignableFrom(types[0]) ? 1 : 0;
        int targets = types.length > frames && types[frames] == Node.class ? 1 : 0;
        int fixed = types.length - frames - targets - 1;
        boolean spreads = method.isVarArgs() && !signature.endsInArray() && signature.operands() >= fixed;
        return new ExecuteMethod(method, frames == 1, targets == 1, spreads ? signature.operands() - fixed : -1);
    }

    List<Class<?>> operandTypes() {
        List<Class<?>> types = new ArrayList<>(Arrays.asList(method.getParameterTypes()));
        types.subList(0, leading()).clear();
        if (spread >= 0) {
            types.addAll(
                    Collections.nCopies(spread, types.remove(types.size() - 1).getComponentType()));
        }
        return types;
    }

    /** It takes as many of the operands as it has parameters for. */
    @Nullable
    Object call(Node node, @Nullable VirtualFrame frame, Node target, @Nullable Object[] operands) {
        @Nullable Object[] arguments = new Object[method.getParameterCount()];
        int next = 0;
        if (takesFrame) {
            arguments[next++] =
                    frame == null || method.getParameterTypes()[0].isInstance(frame) ? frame : frame.materialize();
        }
        if (takesTarget) {
            arguments[next++] = target;
        }
        int fixed = arguments.length - next - (spread < 0 ? 0 : 1);
        System.arraycopy(operands, 0, arguments, next, fixed);
        if (spread >= 0) {
            Object rest =
                    Array.newInstance(method.getParameterTypes()[arguments.length - 1].getComponentType(), spread);
            for (int i = 0; i < spread; i++) {
                Array.set(rest, i, operands[fixed + i]);
            }
            arguments[arguments.length - 1] = rest;
        }
        return Members.call(method, node, arguments);
    }

    private int leading() {
        return (takesFrame ? 1 : 0) + (takesTarget ? 1 : 0);
    }
}
