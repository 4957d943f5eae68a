package dev.lagotto.examples.tree;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.FrameSlotKind;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import dev.lagotto.examples.nodes.Expression;
import dev.lagotto.examples.values.PupException;

/** The body of a function, or the main program. Its arguments become its first variables. */
public final class FunctionRoot extends RootNode {
    private final String name;
    private final int arity;
    private final SourceSection section;

    @Child
    private Expression body;

    public FunctionRoot(
            TruffleLanguage<?> language,
            String name,
            int arity,
            int variables,
            Expression body,
            SourceSection section) {
        super(language, frameOf(variables));
        this.name = name;
        this.arity = arity;
        this.body = body;
        this.section = section;
    }

    private static FrameDescriptor frameOf(int variables) {
        FrameDescriptor.Builder frame = FrameDescriptor.newBuilder().defaultValue(0);
        frame.addSlots(variables, FrameSlotKind.Object);
        return frame.build();
    }

    @Override
    @ExplodeLoop
    public Object execute(VirtualFrame frame) {
        Object[] arguments = frame.getArguments();
        if (arguments.length != arity) {
            throw new PupException("wrong number of arguments", this);
        }
        for (int i = 0; i < arity; i++) {
            frame.setObject(i, arguments[i]);
        }
        return body.execute(frame);
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public SourceSection getSourceSection() {
        return section;
    }

    @Override
    public boolean isCloningAllowed() {
        return true;
    }
}
