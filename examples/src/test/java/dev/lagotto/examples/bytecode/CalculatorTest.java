package dev.lagotto.examples.bytecode;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.api.bytecode.BytecodeConfig;
import dev.lagotto.introspection.TreeSnapshot;
import org.junit.jupiter.api.Test;

/** Each use of an operation reads like a node of the operation's class. */
class CalculatorTest {
    private final CalculatorRoot root = CalculatorRootGen.create(null, BytecodeConfig.DEFAULT, b -> {
                b.beginRoot();
                b.beginReturn();
                b.beginAdd();
                b.emitLoadArgument(0);
                b.emitLoadArgument(1);
                b.endAdd();
                b.endReturn();
                b.endRoot();
            })
            .getNode(0);

    @Test
    void theUncachedTierHasNoStateYet() {
        root.getCallTarget().call(1, 2);

        assertThatThrownBy(() -> assertThat(additions()).isMonomorphic()).hasMessageContaining("no state yet");
    }

    @Test
    void aQuickenedOperationOverflows() {
        root.getBytecodeNode().setUncachedThreshold(0);

        root.getCallTarget().call(1, 2);
        assertThat(root.dump()).contains("c.Add$Int");
        assertThat(additions()).isMonomorphicOn("doInt");

        root.getCallTarget().call(Integer.MAX_VALUE, 1);
        assertThat(additions()).allSatisfy(add -> add.hasOnlyActive("doWide").hasRewritten("doInt"));
    }

    @Test
    void stringsAddASpecialization() {
        root.getBytecodeNode().setUncachedThreshold(0);

        root.getCallTarget().call(1, 2);
        root.getCallTarget().call("a", "b");

        assertThat(additions()).hasOnlyActive("doInt", "doString");
    }

    private TreeSnapshot additions() {
        return TreeSnapshot.of(root).ofClass(CalculatorRoot.Add.class);
    }
}
