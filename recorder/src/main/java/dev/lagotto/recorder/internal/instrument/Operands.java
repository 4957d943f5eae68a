package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.model.GeneratedClass.Kind;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import dev.lagotto.recorder.internal.probe.Caller;
import dev.lagotto.recorder.internal.probe.Slots;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Pushes what probes need to know of the node that one generated method runs for. */
final class Operands implements Opcodes {
    private static final String NODE = "L" + NodeRewriter.NODE + ";";

    final Caller caller;
    private final boolean slots;

    /** An uncached library may run its {@code accepts} from a static method. */
    private final boolean hasNoNode;

    /** The local with the inline target or the bytecode node, or -1. */
    private int owner = -1;

    private boolean longIndex;

    Operands(MethodNode method, Kind kind, boolean singleton, boolean slots) {
        this.slots = slots;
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
        hasNoNode = isStatic && owner < 0 && caller == Caller.UNCACHED;
        if (owner < 0 && !hasNoNode && (isStatic || caller == Caller.INLINED || caller == Caller.SHARED_OPERATION)) {
            throw new UnrecognisedCodeException("its method " + method.name + " does not say which node it runs for");
        }
    }

    void slotAndHost(InsnList code) {
        if (slots) {
            host(code);
            code.add(slot());
        } else {
            code.add(new InsnNode(ACONST_NULL));
        }
        host(code);
    }

    void host(InsnList code) {
        if (hasNoNode) {
            code.add(ProbeCalls.call("sharedHost", "()" + NODE));
            return;
        }
        code.add(new VarInsnNode(ALOAD, owner < 0 || caller == Caller.OPERATION ? 0 : owner));
        if (caller == Caller.INLINED) {
            code.add(new VarInsnNode(ALOAD, 0));
            code.add(ProbeCalls.call("host", "(" + NODE + NODE + ")" + NODE));
        }
    }

    void inlined(InsnList code) {
        code.add(caller == Caller.INLINED ? new VarInsnNode(ALOAD, 0) : new InsnNode(ACONST_NULL));
    }

    void tag(InsnList code, long tag) {
        if (caller == Caller.INLINED && slots) {
            code.add(new VarInsnNode(ALOAD, 0));
            code.add(slot());
            code.add(new LdcInsnNode(tag));
            code.add(ProbeCalls.call("tag", "(Ljava/lang/Object;J)J"));
            return;
        }
        code.add(new LdcInsnNode(tag));
        if (owner >= 0 && (caller == Caller.OPERATION || caller == Caller.SHARED_OPERATION)) {
            code.add(new VarInsnNode(longIndex ? LLOAD : ILOAD, owner + 2));
            if (longIndex) {
                code.add(new InsnNode(L2I));
            }
            code.add(ProbeCalls.call("tag", "(JI)J"));
        }
    }

    private static FieldInsnNode slot() {
        return new FieldInsnNode(GETFIELD, NodeRewriter.NODE, Slots.FIELD_NAME, "Ljava/lang/Object;");
    }
}
