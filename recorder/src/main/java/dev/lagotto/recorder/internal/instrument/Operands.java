package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.model.GeneratedClass.Kind;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import dev.lagotto.recorder.internal.keys.Caller;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Pushes what probes need to know of the node that one generated method runs for. */
final class Operands implements Opcodes {
    private static final String NODE = "L" + NodeRewriter.NODE + ";";

    final Caller caller;

    /** A library may run a stateless {@code accepts} from a static method. */
    private final boolean hasNoNode;

    /** The local with the inline target or the bytecode node, or -1. */
    private int owner = -1;

    private boolean longIndex;

    Operands(MethodNode method, Kind kind, boolean singleton) {
        boolean isStatic = (method.access & ACC_STATIC) != 0;
        Type[] parameters = Type.getArgumentTypes(method.desc);
        for (int i = 0, local = isStatic ? 0 : 1;
                i < parameters.length && owner < 0;
                local += parameters[i++].getSize()) {
            String type = parameters[i].getDescriptor();
            if (kind == Kind.INLINED && type.equals(NODE)) {
                owner = local;
            } else if (kind == Kind.OPERATION && type.endsWith("$AbstractBytecodeNode;") && i + 2 < parameters.length) {
                // The instructions and the index into them come next.
                owner = local;
                longIndex = parameters[i + 2].getSort() == Type.LONG;
            }
        }
        if (kind != Kind.OPERATION) {
            caller = kind == Kind.INLINED ? Caller.INLINED : kind == Kind.UNCACHED ? Caller.UNCACHED : Caller.NODE;
        } else if (method.name.endsWith("Uncached") || method.name.endsWith("$uncached")) {
            caller = Caller.UNCACHED;
        } else {
            caller = singleton || isStatic ? Caller.SHARED_OPERATION : Caller.OPERATION;
        }
        hasNoNode = isStatic && owner < 0 && (caller == Caller.UNCACHED || caller == Caller.NODE);
        if (owner < 0 && !hasNoNode && (isStatic || caller == Caller.INLINED || caller == Caller.SHARED_OPERATION)) {
            throw new UnrecognisedCodeException("its method " + method.name + " does not say which node it runs for");
        }
    }

    void hostAndInlined(InsnList code) {
        if (hasNoNode) {
            code.add(ProbeCalls.probe("sharedHost", "()" + NODE));
        } else {
            code.add(new VarInsnNode(ALOAD, owner < 0 || caller == Caller.OPERATION ? 0 : owner));
        }
        code.add(caller == Caller.INLINED ? new VarInsnNode(ALOAD, 0) : new InsnNode(ACONST_NULL));
    }

    /** Whether a bytecode node makes the call itself. */
    boolean hasInstruction() {
        return owner >= 0 && caller != Caller.INLINED;
    }

    void bytecodeIndex(InsnList code) {
        if (hasInstruction() && caller != Caller.UNCACHED) {
            code.add(new VarInsnNode(longIndex ? LLOAD : ILOAD, owner + 2));
            if (longIndex) {
                code.add(new InsnNode(L2I));
            }
        } else {
            code.add(new InsnNode(ICONST_M1));
        }
    }
}
