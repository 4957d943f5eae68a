package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.introspection.internal.code.MethodMap;
import dev.lagotto.introspection.internal.model.GeneratedClass.Kind;
import dev.lagotto.recorder.internal.keys.Caller;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.keys.Key;
import dev.lagotto.recorder.internal.splice.Snippet;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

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

    static final Reference LANE_OF = probe("laneOf", "(L" + CELL + ";)L" + LANE + ";");
    static final Reference REWROTE =
            hook("rewrote", "(Ljava/lang/Throwable;L" + CELL + ";L" + LANE + ";Z)Ljava/lang/Throwable;");

    /** By the number of arguments. The last is for any more. */
    private static final List<Reference> COUNT = counts();

    private static final Reference CLASS_OF = probe("classOf", "(" + OBJECT + ")Ljava/lang/Class;");
    private static final Reference SAMPLE = probe("sample", "(L" + CELL + ";)L" + CELL + ";");
    private static final Reference SPECIALIZED =
            hook("specialized", "(" + SUBJECT + OBJECT.repeat(Key.WIDTH) + ")L" + CELL + ";");
    private static final Reference SPECIALIZING = hook("specializing", "(" + SUBJECT + ")V");

    private final Operands operands;
    private final CountedType type;

    ProbeCalls(Member method, Kind kind, boolean singleton, CountedType type) {
        this.operands = new Operands(method, kind, singleton);
        this.type = type;
    }

    /** Leaves the cell on the stack. The arguments are the locals whose classes count. */
    void count(Snippet code, int specialization, List<Integer> arguments, boolean specializes) {
        subject(code, specialization);
        pass(code, arguments, specializes);
        for (int i = arguments.size(); specializes && i < Key.WIDTH; i++) {
            code.op(ACONST_NULL);
        }
        code.call(specializes ? SPECIALIZED : COUNT.get(Math.min(arguments.size(), Key.WIDTH + 1)));
        if (operands.caller == Caller.UNCACHED && !operands.hasInstruction()) {
            code.call(SAMPLE);
        }
    }

    void specializing(Snippet code, int anySpecialization) {
        subject(code, anySpecialization).call(SPECIALIZING);
    }

    /** Expects the operands of the check on the stack, and leaves them there. */
    void limit(Snippet code, int specialization, MethodMap.Shape shape) {
        if (shape == MethodMap.Shape.ENTRY_GUARD) {
            subject(code, specialization).call(hook("sharedValue", "(" + SUBJECT + ")V"));
        } else if (shape == MethodMap.Shape.FLAG) {
            subject(code.op(DUP), specialization).call(hook("onlyEntry", "(Z" + SUBJECT + ")V"));
        } else {
            subject(
                            shape == MethodMap.Shape.COUNT
                                    ? code.op(DUP2)
                                    : code.op(DUP).push(0),
                            specialization)
                    .call(hook("limit", "(II" + SUBJECT + ")V"));
        }
    }

    static Reference probe(String name, String descriptor) {
        return new Reference(PROBE, name, descriptor);
    }

    static Reference hook(String name, String descriptor) {
        return new Reference(HOOKS, name, descriptor);
    }

    private Snippet subject(Snippet code, int specialization) {
        operands.hostAndInlined(code);
        code.push(type.call(specialization, operands.caller));
        operands.bytecodeIndex(code);
        return code;
    }

    /** Pushes the arguments, or else their classes. Those that are too many go in an array. */
    private static void pass(Snippet code, List<Integer> arguments, boolean classes) {
        int single = arguments.size() <= Key.WIDTH ? arguments.size() : Key.WIDTH - 1;
        for (int i = 0; i < single; i++) {
            load(code, arguments.get(i), classes);
        }
        if (single < arguments.size()) {
            code.push(arguments.size() - single).type(ANEWARRAY, "java/lang/Object");
            for (int i = single; i < arguments.size(); i++) {
                load(code.op(DUP).push(i - single), arguments.get(i), classes).op(AASTORE);
            }
        }
    }

    private static Snippet load(Snippet code, int local, boolean itsClass) {
        code.local(ALOAD, local);
        return itsClass ? code.call(CLASS_OF) : code;
    }

    private static List<Reference> counts() {
        List<Reference> counts = new ArrayList<>();
        for (int values = 0; values <= Key.WIDTH + 1; values++) {
            String passed = values <= Key.WIDTH ? OBJECT.repeat(values) : OBJECT.repeat(Key.WIDTH - 1) + "[" + OBJECT;
            counts.add(probe("count", "(" + SUBJECT + passed + ")L" + CELL + ";"));
        }
        return counts;
    }
}
