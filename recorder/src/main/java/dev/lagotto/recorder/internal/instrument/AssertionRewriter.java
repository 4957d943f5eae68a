package dev.lagotto.recorder.internal.instrument;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Mutes what Truffle's library assertions run, so that a recording is the same with {@code -ea} as without. They wrap
 * each library in a node that sends further messages to check its contract, and they ask {@code accepts} again.
 */
final class AssertionRewriter implements Opcodes {
    private static final String THREAD = "dev/lagotto/recorder/internal/scope/ThreadState";
    private static final String FACTORY = "com/oracle/truffle/api/library/LibraryFactory";

    private AssertionRewriter() {}

    /** A library names its wrapper freely, and these are the names in use. */
    static boolean concerns(String className) {
        return className.endsWith("Asserts")
                || className.endsWith("Assertions")
                || className.replace('.', '/').equals(FACTORY);
    }

    /** Null if the class is no wrapper after all. */
    static byte @Nullable [] muted(byte[] bytes) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
        boolean isFactory = type.name.equals(FACTORY);
        if (!isFactory && !wrapsItsSuperclass(type)) {
            return null;
        }
        for (MethodNode method : type.methods) {
            if (isFactory) {
                muteAccepts(method, true);
            } else {
                muteChecks(type, method);
            }
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    /** Mutes the calls of {@code accepts} in assert statements, or else all of them. */
    static void muteAccepts(MethodNode method, boolean all) {
        boolean inAssert = false;
        for (AbstractInsnNode next = method.instructions.getFirst(); next != null; next = next.getNext()) {
            inAssert = isInAssert(next, inAssert);
            if ((all || inAssert)
                    && next instanceof MethodInsnNode call
                    && call.getOpcode() == INVOKEVIRTUAL
                    && call.name.equals("accepts")
                    && call.desc.equals("(Ljava/lang/Object;)Z")) {
                next = ProbeCalls.hook("acceptsMuted", "(Lcom/oracle/truffle/api/library/Library;Ljava/lang/Object;)Z");
                method.instructions.set(call, next);
            }
        }
    }

    private static boolean wrapsItsSuperclass(ClassNode type) {
        boolean holds = false;
        for (FieldNode field : type.fields) {
            holds |= (field.access & ACC_STATIC) == 0 && field.desc.equals("L" + type.superName + ";");
        }
        boolean accepts = false;
        for (MethodNode method : type.methods) {
            accepts |= method.name.equals("accepts");
        }
        return holds && accepts;
    }

    private static boolean isInAssert(AbstractInsnNode next, boolean wasInAssert) {
        if (next instanceof FieldInsnNode field && field.name.equals("$assertionsDisabled")) {
            return true;
        }
        return wasInAssert && !(next instanceof TypeInsnNode type && type.desc.equals("java/lang/AssertionError"));
    }

    /** Mutes all of a message but the call that passes it on. Plain stores do that, since a call could overflow. */
    private static void muteChecks(ClassNode type, MethodNode method) {
        Set<AbstractInsnNode> passingOn = new HashSet<>();
        boolean inAssert = false;
        for (AbstractInsnNode next : method.instructions) {
            inAssert = isInAssert(next, inAssert);
            if (!inAssert
                    && next instanceof MethodInsnNode call
                    && call.getOpcode() == INVOKEVIRTUAL
                    && call.owner.equals(type.superName)
                    && call.name.equals(method.name)
                    && call.desc.equals(method.desc)) {
                passingOn.add(call);
            }
        }
        if (passingOn.isEmpty()) {
            return;
        }
        int thread = method.maxLocals;
        Set<LabelNode> handlers = new HashSet<>();
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            handlers.add(block.handler);
        }
        boolean atHandler = false;
        for (AbstractInsnNode next : method.instructions.toArray()) {
            atHandler |= next instanceof LabelNode label && handlers.contains(label);
            if (next instanceof FrameNode frame) {
                frame.local = StackFrames.withLocals(frame.local, thread, THREAD, INTEGER);
            } else if (atHandler && next.getOpcode() >= 0) {
                method.instructions.insertBefore(next, setMuted(thread, true));
                atHandler = false;
            }
            if (passingOn.contains(next)) {
                method.instructions.insertBefore(next, setMuted(thread, false));
                method.instructions.insert(next, setMuted(thread, true));
            } else if (next.getOpcode() >= IRETURN && next.getOpcode() <= RETURN) {
                method.instructions.insertBefore(next, setMuted(thread, false));
            }
        }
        surround(method, thread);
    }

    private static void surround(MethodNode method, int thread) {
        LabelNode start = new LabelNode();
        InsnList entry = new InsnList();
        entry.add(ProbeCalls.hook("thread", "()L" + THREAD + ";"));
        entry.add(new InsnNode(DUP));
        entry.add(new VarInsnNode(ASTORE, thread));
        entry.add(new FieldInsnNode(GETFIELD, THREAD, "muted", "Z"));
        entry.add(new VarInsnNode(ISTORE, thread + 1));
        entry.add(start);
        entry.add(setMuted(thread, true));
        method.instructions.insert(entry);

        LabelNode exit = new LabelNode();
        method.instructions.add(exit);
        method.instructions.add(StackFrames.ofHandler(StackFrames.withLocals(List.of(), thread, THREAD, INTEGER)));
        method.instructions.add(setMuted(thread, false));
        method.instructions.add(new InsnNode(ATHROW));
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, exit, exit, null));
        method.maxLocals += 2;
        method.maxStack += 3;
    }

    /** Mutes, or else goes back to what held when the message came. */
    private static InsnList setMuted(int thread, boolean mute) {
        InsnList code = new InsnList();
        code.add(new VarInsnNode(ALOAD, thread));
        code.add(mute ? new InsnNode(ICONST_1) : new VarInsnNode(ILOAD, thread + 1));
        code.add(new FieldInsnNode(PUTFIELD, THREAD, "muted", "Z"));
        return code;
    }
}
