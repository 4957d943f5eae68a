package dev.lagotto.examples;

import dev.lagotto.examples.nodes.Expression;
import dev.lagotto.examples.tree.Constant;
import dev.lagotto.examples.tree.ReadVariable;
import dev.lagotto.examples.values.PupFunction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What names mean at the place that the parser has reached. */
final class Scope {
    private final Map<String, PupFunction> functions;
    private final Deque<List<String>> enclosing = new ArrayDeque<>();
    private List<String> variables = new ArrayList<>();

    Scope(Map<String, PupFunction> functions) {
        this.functions = functions;
    }

    PupFunction enterFunction(String name) {
        enclosing.push(variables);
        variables = new ArrayList<>();
        PupFunction function = new PupFunction();
        functions.put(name, function);
        return function;
    }

    void leaveFunction() {
        variables = enclosing.pop();
    }

    /** Returns the variable's frame slot. */
    int declareVariable(String name) {
        if (!variables.contains(name)) {
            variables.add(name);
        }
        return variables.indexOf(name);
    }

    int variableCount() {
        return variables.size();
    }

    @Nullable
    Expression read(String name) {
        if (variables.contains(name)) {
            return new ReadVariable(variables.indexOf(name));
        }
        PupFunction function = functions.get(name);
        return function == null ? null : new Constant(function);
    }
}
