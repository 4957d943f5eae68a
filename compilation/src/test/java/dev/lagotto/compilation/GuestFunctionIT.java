package dev.lagotto.compilation;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lagotto.introspection.MisuseException;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuestFunctionIT {
    private final Context context = Context.create("js");

    @AfterEach
    void close() {
        context.close();
    }

    @Test
    void additionStaysCompiled() {
        Value add = context.eval("js", "(function add(a, b) { return a + b; })");

        CompilationCheck.of(add).withInput(1, 2).withInput(0.5, 2).verify();
    }

    @Test
    void overflowAfterWarmUpInvalidates() {
        Value add = context.eval("js", "(function add(a, b) { return a + b; })");

        CompilationCheck check = CompilationCheck.of(add).warmedUpWith(1, 2).withInput(Integer.MAX_VALUE, 1);

        assertThatThrownBy(check::verify).hasMessage("""
Expected add to stay compiled
but the call with (2147483647, 1) invalidated its code

  reason  the compiler did not expect this: overflow or division by zero
  node    JSAddNode (Unnamed:1): activated doIntOverflow; rewrote doInt""");
    }

    @Test
    void findsTheChangeInAnInlinedCallee() {
        Value outer = context.eval("js", """
                function half(n) { return n / 2; }
                (function outer(n) { return half(n) > 1; })
                """);

        assertThatThrownBy(() ->
                        CompilationCheck.of(outer).warmedUpWith(4).withInput(5).verify())
                .hasMessageContainingAll("Expected outer to stay compiled", "JSDivideNode (Unnamed:1)");
    }

    @Test
    void tellsTwoParsesOfOneTextApartAndChecksACompiledFunctionAgain() {
        String text = "(n => n + 1)";
        Value first = context.eval(org.graalvm.polyglot.Source.newBuilder("js", text, "a.js")
                .cached(false)
                .buildLiteral());
        Value second = context.eval(org.graalvm.polyglot.Source.newBuilder("js", text, "a.js")
                .cached(false)
                .buildLiteral());

        CompilationCheck.of(first).withInput(1).withInput("a").verify();
        CompilationCheck.of(first).warmedUpWith(1).withInput("a").verify();
        assertThatThrownBy(() -> CompilationCheck.of(second)
                        .warmedUpWith(1)
                        .withInput("a")
                        .verify())
                .isInstanceOf(AssertionError.class);
    }

    @ParameterizedTest
    @CsvSource({"engine.BackgroundCompilation, false", "engine.Mode, latency", "engine.CompileImmediately, true"})
    void holdsUnderOtherEngineOptions(String option, String value) {
        try (Context other = contextWith(option, value)) {
            Value twice = other.eval("js", "(n => n * 2)");

            CompilationCheck.of(twice).withInput(1).verify();
            assertThatThrownBy(() -> CompilationCheck.of(twice)
                            .warmedUpWith(1)
                            .withInput(1 << 30)
                            .verify())
                    .isInstanceOf(AssertionError.class);
        }
    }

    @Test
    void refusesAnEngineThatDoesNotCompile() {
        try (Context other = contextWith("engine.Compilation", "false")) {
            assertThatThrownBy(() -> CompilationCheck.of(other.eval("js", "(function f() {})"))
                            .withInput()
                            .verify())
                    .isInstanceOf(MisuseException.class)
                    .hasMessageStartingWith("The engine does not compile f;");
        }
    }

    @Test
    void refusesAFunctionWithNoCodeOfItsOwn() {
        assertThatThrownBy(() -> CompilationCheck.of(context.eval("js", "Math.abs"))
                        .withInput(1)
                        .verify())
                .isInstanceOf(MisuseException.class)
                .hasMessageStartingWith("Cannot find the call target");
    }

    private static Context contextWith(String option, String value) {
        return Context.newBuilder("js")
                .allowExperimentalOptions(true)
                .option(option, value)
                .build();
    }
}
