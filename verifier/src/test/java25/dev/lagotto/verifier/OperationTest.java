package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.onlyFault;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.bytecode.BytecodeRootNode;
import com.oracle.truffle.api.bytecode.ConstantOperand;
import com.oracle.truffle.api.bytecode.GenerateBytecode;
import com.oracle.truffle.api.bytecode.Operation;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.fixtures.jdk25.Builtins;
import dev.lagotto.fixtures.jdk25.BytecodeFixture;
import dev.lagotto.fixtures.jdk25.BytecodeFixtureLanguage;
import org.junit.jupiter.api.Test;

/** Bytecode DSL operations and node factories, driven from their class alone. */
@SuppressWarnings({"truffle", "unused"})
class OperationTest {
    @GenerateBytecode(languageClass = BytecodeFixtureLanguage.class)
    public abstract static class KindRoot extends RootNode implements BytecodeRootNode {
        protected KindRoot(BytecodeFixtureLanguage language, FrameDescriptor descriptor) {
            super(language, descriptor);
        }

        @Operation
        @ConstantOperand(type = boolean.class)
        public static final class Kind {
            @Specialization
            static Object doInt(boolean faulty, int value) {
                return "int";
            }

            @Specialization
            static Object doAny(boolean faulty, Object value) {
                return !faulty && value instanceof Integer ? "int" : "other";
            }
        }
    }

    @Test
    void findsAnOrderFaultInAnOperation() {
        assertThat(NodeVerifier.forClass(KindRoot.Kind.class)
                        .withValues(1, "a")
                        .requiringEverySpecialization()
                        .verify()
                        .isExhaustive())
                .isTrue();

        assertThat(onlyFault(
                                Check.ORDER,
                                NodeVerifier.forClass(KindRoot.Kind.class, true).withValues(1, "a"))
                        .details())
                .contains("doAny   active");
    }

    @Test
    void anOperationThatQuickensAgreesWithItsUncachedTier() {
        Verification verification = NodeVerifier.forClass(BytecodeFixture.Add.class)
                .withValues(1, Integer.MAX_VALUE, "a")
                .requiringEverySpecialization()
                .verify();

        assertThat(verification.whyNotApplied(Check.UNCACHED)).isEmpty();
        assertThat(verification.whyNotApplied(Check.COPIES)).isPresent();
    }

    @Test
    void anOperationsCacheOverflows() {
        assertThat(NodeVerifier.forClass(BytecodeFixture.Memo.class)
                        .withValues(1, 2, 3)
                        .run()
                        .faults())
                .extracting(Fault::check)
                .contains(Check.PAST_THE_LIMIT, Check.UNCACHED);
    }

    @Test
    void anOperationWithoutOperandsOrStateHasOneInput() {
        assertThat(NodeVerifier.forClass(BytecodeFixture.Constant.class)
                        .verify()
                        .toString())
                .contains("1 input,");
    }

    @Test
    void aBuiltinIsMadeThroughItsFactory() {
        NodeVerifier.forClass(Builtins.BuiltinNode.class)
                .withValues(1, "a")
                .requiringEverySpecialization()
                .verify();
    }
}
