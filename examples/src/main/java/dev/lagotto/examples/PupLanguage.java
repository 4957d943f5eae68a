package dev.lagotto.examples;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.TruffleLanguage;

/** Pup has integers, strings, immutable objects and functions. {@link Parser} gives its grammar. */
@TruffleLanguage.Registration(id = "pup", name = "Pup")
public final class PupLanguage extends TruffleLanguage<Object> {
    @Override
    protected Object createContext(Env env) {
        return new Object();
    }

    @Override
    protected CallTarget parse(ParsingRequest request) {
        return new Parser(this, request.getSource()).program();
    }
}
