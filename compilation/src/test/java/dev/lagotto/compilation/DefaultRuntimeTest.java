package dev.lagotto.compilation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.MisuseException;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;

/** Runs with no optimizing runtime on the class path. */
class DefaultRuntimeTest {
    private final CallTarget target = RootNode.createConstantNode(42).getCallTarget();

    @Test
    void neverPassesWithoutACompiler() {
        assertThat(CompilationCheck.isAvailable()).isFalse();
        assertThatThrownBy(() -> CompilationCheck.of(target).withInput().verify())
                .isInstanceOf(MisuseException.class)
                .hasMessageStartingWith("This Truffle runtime (Interpreted) cannot compile.");
    }

    @Test
    void neverPassesOnNothing() {
        assertThatThrownBy(() -> CompilationCheck.of(target).verify()).hasMessageStartingWith("Nothing to check");
        assertThatThrownBy(() -> CompilationCheck.of(target).withRounds(0)).isInstanceOf(MisuseException.class);
        assertThatThrownBy(() -> CompilationCheck.of((CallTarget) null)).isInstanceOf(MisuseException.class);
        assertThatThrownBy(() -> CompilationCheck.of(Value.asValue(42))).hasMessageContaining("can be executed");
    }
}
