package dev.lagotto.examples.bytecode;

import com.oracle.truffle.api.bytecode.BytecodeRootNode;
import com.oracle.truffle.api.bytecode.GenerateBytecode;
import com.oracle.truffle.api.bytecode.Operation;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.nodes.RootNode;

/** A Bytecode DSL interpreter with one operation. It starts in the uncached tier, and quickens after that. */
@GenerateBytecode(
        languageClass = CalculatorLanguage.class,
        enableUncachedInterpreter = true,
        boxingEliminationTypes = int.class)
public abstract class CalculatorRoot extends RootNode implements BytecodeRootNode {
    protected CalculatorRoot(CalculatorLanguage language, FrameDescriptor frame) {
        super(language, frame);
    }

    /** Adds two integers or joins two strings. */
    @Operation
    public static final class Add {
        @Specialization(rewriteOn = ArithmeticException.class)
        public static int doInt(int left, int right) {
            return Math.addExact(left, right);
        }

        @Specialization(replaces = "doInt")
        public static long doWide(int left, int right) {
            return (long) left + right;
        }

        @Specialization
        public static String doString(String left, String right) {
            return left.concat(right);
        }
    }
}
