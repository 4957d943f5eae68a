package dev.lagotto.examples;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.TruffleLanguage;
import dev.lagotto.examples.values.PupFunction;
import java.util.HashMap;
import java.util.Map;

/** Pup has integers, strings, immutable objects and functions. {@link Parser} gives its grammar. */
@TruffleLanguage.Registration(id = "pup", name = "Pup")
public final class PupLanguage extends TruffleLanguage<Object> {
    private final Map<String, PupFunction> functions = new HashMap<>();

    @Override
    protected Object createContext(Env env) {
        functions.putAll(Builtins.of(this));
        return new Object();
    }

    @Override
    protected CallTarget parse(ParsingRequest request) {
        return new Parser(this, functions, request.getSource()).program();
    }
}
