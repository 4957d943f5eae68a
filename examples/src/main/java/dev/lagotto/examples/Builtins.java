package dev.lagotto.examples;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.source.Source;
import dev.lagotto.examples.nodes.Expression;
import dev.lagotto.examples.nodes.MaxNodeGen;
import dev.lagotto.examples.tree.Binary;
import dev.lagotto.examples.tree.FunctionRoot;
import dev.lagotto.examples.tree.ReadVariable;
import dev.lagotto.examples.values.PupFunction;
import java.util.Map;

/** The functions that every program can call. All callers share a builtin's nodes, and so its state. */
final class Builtins {
    private static final Source SOURCE =
            Source.newBuilder("pup", "", "builtins").build();

    private Builtins() {}

    static Map<String, PupFunction> of(TruffleLanguage<?> language) {
        Expression max = new Binary(new ReadVariable(0), MaxNodeGen.create(), new ReadVariable(1));
        return Map.of("max", builtin(language, "max", 2, max));
    }

    static PupFunction builtin(TruffleLanguage<?> language, String name, int arity, Expression body) {
        return new PupFunction()
                .define(new FunctionRoot(language, name, arity, arity, body, SOURCE.createUnavailableSection()));
    }
}
