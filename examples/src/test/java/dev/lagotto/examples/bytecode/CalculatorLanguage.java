package dev.lagotto.examples.bytecode;

import com.oracle.truffle.api.TruffleLanguage;

/** The Bytecode DSL wants a language class, even if no context ever uses it. */
public final class CalculatorLanguage extends TruffleLanguage<Object> {
    @Override
    protected Object createContext(Env env) {
        return new Object();
    }
}
