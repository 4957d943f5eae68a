package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.introspection.internal.model.GeneratedClass.Kind;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import dev.lagotto.recorder.internal.keys.Caller;
import dev.lagotto.recorder.internal.splice.Snippet;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** Pushes what probes need to know of the node that one generated method runs for. */
final class Operands implements Opcodes {
    private static final String NODE = "L" + NodeRewriter.NODE + ";";

    final Caller caller;

    /** A library may run a stateless {@code accepts} from a static method. */
    private final boolean hasNoNode;

    /** The local with the inline target or the bytecode node, or -1. */
    private int owner = -1;

    private boolean longIndex;

    Operands(Member method, Kind kind, boolean singleton) {
        boolean isStatic = method.isStatic();
        List<String> parameters = kind == Kind.INLINED || kind == Kind.OPERATION ? method.parameterTypes() : List.of();
        for (int i = 0, local = isStatic ? 0 : 1;
                i < parameters.size() && owner < 0;
                local += Reference.size(parameters.get(i++))) {
            String type = parameters.get(i);
            if (kind == Kind.INLINED && type.equals(NODE)) {
                owner = local;
            } else if (kind == Kind.OPERATION && type.endsWith("$AbstractBytecodeNode;") && i + 2 < parameters.size()) {
                // The instructions and the index into them come next.
                owner = local;
                longIndex = parameters.get(i + 2).equals("J");
            }
        }
        if (kind != Kind.OPERATION) {
            caller = kind == Kind.INLINED ? Caller.INLINED : kind == Kind.UNCACHED ? Caller.UNCACHED : Caller.NODE;
        } else if (method.name().endsWith("Uncached") || method.name().endsWith("$uncached")) {
            caller = Caller.UNCACHED;
        } else {
            caller = singleton || isStatic ? Caller.SHARED_OPERATION : Caller.OPERATION;
        }
        hasNoNode = isStatic && owner < 0 && (caller == Caller.UNCACHED || caller == Caller.NODE);
        if (owner < 0 && !hasNoNode && (isStatic || caller == Caller.INLINED || caller == Caller.SHARED_OPERATION)) {
            throw new UnrecognisedCodeException("its method " + method.name() + " does not say which node it runs for");
        }
    }

    void hostAndInlined(Snippet code) {
        if (hasNoNode) {
            code.call(ProbeCalls.probe("sharedHost", "()" + NODE));
        } else {
            code.local(ALOAD, owner < 0 || caller == Caller.OPERATION ? 0 : owner);
        }
        if (caller == Caller.INLINED) {
            code.local(ALOAD, 0);
        } else {
            code.op(ACONST_NULL);
        }
    }

    /** Whether a bytecode node makes the call itself. */
    boolean hasInstruction() {
        return owner >= 0 && caller != Caller.INLINED;
    }

    void bytecodeIndex(Snippet code) {
        if (hasInstruction() && caller != Caller.UNCACHED) {
            code.local(longIndex ? LLOAD : ILOAD, owner + 2);
            if (longIndex) {
                code.op(L2I);
            }
        } else {
            code.op(ICONST_M1);
        }
    }
}
