package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/** The data flow of one generated method, entered with given arguments and facts. */
final class MethodFlow extends Analyzer<Symbol> {
    private final Facts onEntry;

    private MethodFlow(SymbolicInterpreter interpreter, Facts onEntry) {
        super(interpreter);
        this.onEntry = onEntry;
    }

    static MethodFlow of(String owner, MethodNode method, Symbols symbols, @Nullable Symbol[] parameters, Facts facts) {
        MethodFlow flow = new MethodFlow(new SymbolicInterpreter(symbols, parameters), facts);
        try {
            flow.analyze(owner, method);
        } catch (AnalyzerException e) {
            throw new UnrecognisedCodeException("cannot follow the code of " + method.name + ": " + e.getMessage(), e);
        }
        return flow;
    }

    /** Null for an instruction that cannot be reached. */
    @Nullable
    FlowFrame before(int instruction) {
        return (FlowFrame) getFrames()[instruction];
    }

    @Override
    protected Frame<Symbol> newFrame(int locals, int stack) {
        return new FlowFrame(locals, stack, onEntry);
    }

    @Override
    protected Frame<Symbol> newFrame(Frame<? extends Symbol> frame) {
        return newFrame(frame.getLocals(), frame.getMaxStackSize()).init(frame);
    }
}
