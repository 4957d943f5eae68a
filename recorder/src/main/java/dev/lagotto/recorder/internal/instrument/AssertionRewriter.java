package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.recorder.internal.splice.ClassPatch;
import dev.lagotto.recorder.internal.splice.MethodPatch;
import dev.lagotto.recorder.internal.splice.Snippet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Mutes what Truffle's library assertions run, so that a recording is the same with {@code -ea} as without. They wrap
 * each library in a node that sends further messages to check its contract, and they ask {@code accepts} again.
 */
final class AssertionRewriter implements Opcodes {
    private static final String THREAD = "dev/lagotto/recorder/internal/scope/ThreadState";
    private static final String FACTORY = "com/oracle/truffle/api/library/LibraryFactory";
    private static final String ACCEPTS = "accepts";
    private static final String TAKES_RECEIVER = "(Ljava/lang/Object;)Z";
    private static final Reference MUTED = new Reference(THREAD, "muted", "Z");

    private AssertionRewriter() {}

    /** A library names its wrapper freely, and these are the names in use. */
    static boolean concerns(String className) {
        return className.endsWith("Asserts")
                || className.endsWith("Assertions")
                || (className.endsWith("LibraryFactory")
                        && className.replace('.', '/').equals(FACTORY));
    }

    /** Null if the class is no wrapper after all. */
    static byte @Nullable [] muted(ClassFile file) {
        boolean isFactory = file.name.equals(FACTORY);
        ClassPatch patch = new ClassPatch(file);
        for (Member method : isFactory || wrapsItsSuperclass(file) ? file.methods : List.<Member>of()) {
            if (isFactory) {
                muteAccepts(patch, method, true);
            } else if (method.hasCode()) {
                muteChecks(patch, method);
            }
        }
        return patch.toBytes();
    }

    /** Mutes the calls of {@code accepts} in assert statements, or else all of them. */
    static void muteAccepts(ClassPatch patch, Member method, boolean all) {
        Code code = method.hasCode() ? method.code() : null;
        boolean inAssert = false;
        for (int position = 0; code != null && position < code.size; position++) {
            inAssert = isInAssert(code, position, inAssert);
            if ((all || inAssert) && calls(code, position, ACCEPTS, TAKES_RECEIVER)) {
                patch.of(method)
                        .insteadOf(position)
                        .call(ProbeCalls.hook(
                                "acceptsMuted", "(Lcom/oracle/truffle/api/library/Library;Ljava/lang/Object;)Z"));
            }
        }
    }

    private static boolean calls(Code code, int position, String name, String descriptor) {
        return code.opcode(position) == INVOKEVIRTUAL
                && code.reference(position).name.equals(name)
                && code.reference(position).descriptor.equals(descriptor);
    }

    private static boolean isInAssert(Code code, int position, boolean wasInAssert) {
        if (code.opcode(position) == GETSTATIC && code.reference(position).name.equals("$assertionsDisabled")) {
            return true;
        }
        return wasInAssert
                && !(code.opcode(position) == NEW && code.type(position).equals("java/lang/AssertionError"));
    }

    private static boolean wrapsItsSuperclass(ClassFile file) {
        boolean holds = false;
        for (Member field : file.fields) {
            holds |= !field.isStatic() && field.descriptor().equals("L" + file.superName + ";");
        }
        return holds && file.method(ACCEPTS, TAKES_RECEIVER) != null;
    }

    /** Mutes all of a message but the call that passes it on. Plain stores do that, since a call could overflow. */
    private static void muteChecks(ClassPatch classPatch, Member method) {
        Code code = method.code();
        List<Integer> passingOn = new ArrayList<>();
        boolean inAssert = false;
        for (int position = 0; position < code.size; position++) {
            inAssert = isInAssert(code, position, inAssert);
            if (!inAssert
                    && calls(code, position, method.name(), method.descriptor())
                    && code.reference(position).owner.equals(method.file.superName)) {
                passingOn.add(position);
            }
        }
        if (!passingOn.isEmpty()) {
            muteAllBut(classPatch.of(method), passingOn);
        }
    }

    private static void muteAllBut(MethodPatch patch, List<Integer> calls) {
        Code code = patch.code;
        int thread = code.maxLocals();
        patch.entry
                .call(ProbeCalls.hook("thread", "()L" + THREAD + ";"))
                .op(DUP)
                .local(ASTORE, thread);
        mute(patch.entry.member(GETFIELD, MUTED).local(ISTORE, thread + 1), thread);
        for (Code.Handler handler : code.handlers()) {
            mute(patch.before(code.positionAt(handler.target())), thread);
        }
        for (int call : calls) {
            restore(patch.before(call), thread);
            mute(patch.after(call), thread);
        }
        for (int position = 0; position < code.size; position++) {
            if (code.opcode(position) >= IRETURN && code.opcode(position) <= RETURN) {
                restore(patch.before(position), thread);
            }
        }
        restore(patch.catchingAll(List.of("L" + THREAD + ";", "Z")), thread).op(ATHROW);
    }

    private static void mute(Snippet code, int thread) {
        code.local(ALOAD, thread).push(1).member(PUTFIELD, MUTED);
    }

    /** Goes back to what held when the message came. */
    private static Snippet restore(Snippet code, int thread) {
        return code.local(ALOAD, thread).local(ILOAD, thread + 1).member(PUTFIELD, MUTED);
    }
}
