package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.code.MethodMap;
import dev.lagotto.introspection.internal.model.GeneratedClass.Kind;
import dev.lagotto.recorder.internal.keys.Caller;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.keys.Key;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The code of each call to the classes {@code Probe} and {@code Hooks}, for one generated method. */
final class ProbeCalls implements Opcodes {
    private static final String INTERNAL = "dev/lagotto/recorder/internal/";
    static final String PROBE = INTERNAL + "probe/Probe";
    static final String CELL = INTERNAL + "probe/Cell";
    static final String LANE = INTERNAL + "scope/Lane";

    private static final String HOOKS = INTERNAL + "history/Hooks";
    private static final String OBJECT = "Ljava/lang/Object;";
    /** The host, the inlined node, the call and the bytecode index. */
    private static final String SUBJECT = "L" + NodeRewriter.NODE + ";L" + NodeRewriter.NODE + ";II";

    private final Operands operands;
    private final CountedType type;

    ProbeCalls(MethodNode method, Kind kind, boolean singleton, CountedType type) {
        this.operands = new Operands(method, kind, singleton);
        this.type = type;
    }

    /** Leaves the cell on the stack. The arguments are the locals whose classes count. */
    InsnList count(int specialization, List<Integer> arguments, boolean specializes) {
        InsnList code = subject(specialization);
        String passed = pass(code, arguments, specializes);
        if (specializes) {
            for (int i = arguments.size(); i < Key.WIDTH; i++) {
                code.add(new InsnNode(ACONST_NULL));
            }
            code.add(hook("specialized", "(" + SUBJECT + OBJECT.repeat(Key.WIDTH) + ")L" + CELL + ";"));
        } else {
            code.add(probe("count", "(" + SUBJECT + passed + ")L" + CELL + ";"));
        }
        if (operands.caller == Caller.UNCACHED && !operands.hasInstruction()) {
            code.add(probe("sample", "(L" + CELL + ";)L" + CELL + ";"));
        }
        return code;
    }

    InsnList specializing(int anySpecialization) {
        InsnList code = subject(anySpecialization);
        code.add(hook("specializing", "(" + SUBJECT + ")V"));
        return code;
    }

    /** Expects the operands of the check on the stack, and leaves them there. */
    InsnList limit(int specialization, MethodMap.Shape shape) {
        InsnList code = subject(specialization);
        if (shape == MethodMap.Shape.ENTRY_GUARD) {
            code.add(hook("sharedValue", "(" + SUBJECT + ")V"));
        } else if (shape == MethodMap.Shape.FLAG) {
            code.insert(new InsnNode(DUP));
            code.add(hook("onlyEntry", "(Z" + SUBJECT + ")V"));
        } else {
            if (shape == MethodMap.Shape.COUNT_WITH_NO_ROOM) {
                code.insert(new InsnNode(ICONST_0));
            }
            code.insert(new InsnNode(shape == MethodMap.Shape.COUNT ? DUP2 : DUP));
            code.add(hook("limit", "(II" + SUBJECT + ")V"));
        }
        return code;
    }

    static MethodInsnNode laneOf() {
        return probe("laneOf", "(L" + CELL + ";)L" + LANE + ";");
    }

    static MethodInsnNode rewrote() {
        return hook("rewrote", "(Ljava/lang/Throwable;L" + CELL + ";L" + LANE + ";Z)Ljava/lang/Throwable;");
    }

    static MethodInsnNode probe(String name, String descriptor) {
        return new MethodInsnNode(INVOKESTATIC, PROBE, name, descriptor, false);
    }

    static MethodInsnNode hook(String name, String descriptor) {
        return new MethodInsnNode(INVOKESTATIC, HOOKS, name, descriptor, false);
    }

    private InsnList subject(int specialization) {
        InsnList code = new InsnList();
        operands.hostAndInlined(code);
        code.add(new LdcInsnNode(type.call(specialization, operands.caller)));
        operands.bytecodeIndex(code);
        return code;
    }

    /** Pushes the arguments, or else their classes, and gives the descriptors of what it pushed. */
    private static String pass(InsnList code, List<Integer> arguments, boolean classes) {
        int single = arguments.size() <= Key.WIDTH ? arguments.size() : Key.WIDTH - 1;
        for (int i = 0; i < single; i++) {
            load(code, arguments.get(i), classes);
        }
        if (single == arguments.size()) {
            return OBJECT.repeat(single);
        }
        code.add(new IntInsnNode(SIPUSH, arguments.size() - single));
        code.add(new TypeInsnNode(ANEWARRAY, "java/lang/Object"));
        for (int i = single; i < arguments.size(); i++) {
            code.add(new InsnNode(DUP));
            code.add(new IntInsnNode(SIPUSH, i - single));
            load(code, arguments.get(i), classes);
            code.add(new InsnNode(AASTORE));
        }
        return OBJECT.repeat(single) + "[" + OBJECT;
    }

    private static void load(InsnList code, int local, boolean itsClass) {
        code.add(new VarInsnNode(ALOAD, local));
        if (itsClass) {
            code.add(probe("classOf", "(" + OBJECT + ")Ljava/lang/Class;"));
        }
    }
}
