package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.model.GeneratedClass.Kind;
import dev.lagotto.recorder.internal.probe.CountedType;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The code of each call to {@link dev.lagotto.recorder.internal.probe.Probe}, for one generated method. */
final class ProbeCalls implements Opcodes {
    static final String PROBE = "dev/lagotto/recorder/internal/probe/Probe";
    static final String CELL = "dev/lagotto/recorder/internal/probe/Cell";

    private static final String OBJECT = "Ljava/lang/Object;";
    private static final String NODES = ("L" + NodeRewriter.NODE + ";").repeat(2);
    private static final int MOST_VALUES = 2;
    private static final int MOST_CLASSES = 6;

    private final Operands operands;
    private final CountedType type;

    ProbeCalls(MethodNode method, Kind kind, boolean singleton, CountedType type, boolean slots) {
        this.operands = new Operands(method, kind, singleton, slots);
        this.type = type;
    }

    /** Leaves the cell on the stack. The arguments are the locals whose classes count. */
    InsnList count(int specialization, List<Integer> arguments) {
        InsnList code = new InsnList();
        operands.slotAndHost(code);
        inlinedAndTag(code, specialization);
        boolean few = arguments.size() <= MOST_VALUES;
        if (few) {
            for (int local : arguments) {
                code.add(new VarInsnNode(ALOAD, local));
            }
        } else {
            classes(code, arguments);
        }
        String rest = OBJECT.repeat(few ? arguments.size() : MOST_CLASSES);
        code.add(call(few ? "count" : "countClasses", "(" + OBJECT + NODES + "J" + rest + ")L" + CELL + ";"));
        return code;
    }

    /** Expects the cell on the stack, and leaves it there. */
    InsnList specialized() {
        InsnList code = new InsnList();
        code.add(new InsnNode(DUP));
        operands.host(code);
        operands.inlined(code);
        code.add(call("specialized", "(L" + CELL + ";" + NODES + ")V"));
        return code;
    }

    InsnList specializing(int anySpecialization) {
        InsnList code = new InsnList();
        operands.host(code);
        inlinedAndTag(code, anySpecialization);
        code.add(call("specializing", "(" + NODES + "J)V"));
        return code;
    }

    /** Expects the operands of the check on the stack, and leaves them there. */
    InsnList limit(int specialization, LimitChecks.Shape shape) {
        type.hasLimit(specialization);
        InsnList code = new InsnList();
        code.add(new InsnNode(shape == LimitChecks.Shape.COUNT ? DUP2 : DUP));
        if (shape == LimitChecks.Shape.COUNT_WITH_NO_ROOM) {
            code.add(new InsnNode(ICONST_0));
        }
        operands.host(code);
        inlinedAndTag(code, specialization);
        code.add(
                shape == LimitChecks.Shape.FLAG
                        ? call("onlyEntry", "(Z" + NODES + "J)V")
                        : call("limit", "(II" + NODES + "J)V"));
        return code;
    }

    static MethodInsnNode rewrote() {
        return call("rewrote", "(Ljava/lang/Throwable;L" + CELL + ";Z)Ljava/lang/Throwable;");
    }

    static MethodInsnNode call(String name, String descriptor) {
        return new MethodInsnNode(INVOKESTATIC, PROBE, name, descriptor, false);
    }

    private void inlinedAndTag(InsnList code, int specialization) {
        operands.inlined(code);
        operands.tag(code, type.tag(specialization, operands.caller));
    }

    private static void classes(InsnList code, List<Integer> arguments) {
        int single = arguments.size() <= MOST_CLASSES ? arguments.size() : MOST_CLASSES - 1;
        for (int i = 0; i < single; i++) {
            classOf(code, arguments.get(i));
        }
        if (single == arguments.size()) {
            for (int i = single; i < MOST_CLASSES; i++) {
                code.add(new InsnNode(ACONST_NULL));
            }
            return;
        }
        code.add(new IntInsnNode(SIPUSH, arguments.size() - single));
        code.add(new TypeInsnNode(ANEWARRAY, "java/lang/Object"));
        for (int i = single; i < arguments.size(); i++) {
            code.add(new InsnNode(DUP));
            code.add(new IntInsnNode(SIPUSH, i - single));
            classOf(code, arguments.get(i));
            code.add(new InsnNode(AASTORE));
        }
    }

    private static void classOf(InsnList code, int local) {
        code.add(new VarInsnNode(ALOAD, local));
        code.add(call("classOf", "(" + OBJECT + ")Ljava/lang/Class;"));
    }
}
