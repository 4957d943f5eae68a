package dev.lagotto.examples.nodes;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.SourceSection;
import dev.lagotto.examples.values.PupException;
import org.jspecify.annotations.Nullable;

/** A node of the syntax tree. The DSL nodes below it report its source section as theirs. */
public abstract class Expression extends Node {
    private @Nullable SourceSection section;

    public abstract Object execute(VirtualFrame frame);

    public final boolean executeCondition(VirtualFrame frame) {
        if (execute(frame) instanceof Boolean condition) {
            return condition;
        }
        throw new PupException("a condition must be true or false", this);
    }

    public final Expression at(SourceSection where) {
        section = where;
        return this;
    }

    @Override
    public final @Nullable SourceSection getSourceSection() {
        return section;
    }

    @ExplodeLoop
    protected static Object[] executeAll(VirtualFrame frame, Expression[] expressions) {
        Object[] values = new Object[expressions.length];
        for (int i = 0; i < expressions.length; i++) {
            values[i] = expressions[i].execute(frame);
        }
        return values;
    }
}
