package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.code.MethodMap;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.recorder.internal.keys.CountedType;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Puts probes into one method. They are straight-line code, so the method's frames stay valid. */
final class MethodRewriter implements Opcodes {
    /** One execution, with the try blocks around it, innermost first. */
    private record Execution(
            MethodInsnNode call, SpecializationDeclaration specialization, List<TryCatchBlockNode> handlers) {}

    private final MethodNode method;
    private final ProbeCalls probes;
    private final CountedType type;
    /** Holds the cell during a call that may end in a rewrite, and the next local holds its lane. */
    private final int cellLocal;

    MethodRewriter(MethodNode method, ProbeCalls probes, CountedType type) {
        this.method = method;
        this.probes = probes;
        this.type = type;
        this.cellLocal = method.maxLocals;
    }

    void probe(MethodMap map, Positions positions) {
        List<Execution> executions = new ArrayList<>();
        for (MethodMap.Call mapped : map.calls()) {
            MethodInsnNode call = positions.call(mapped.position());
            SpecializationDeclaration called = type.specializations.get(mapped.specialization()).declared;
            executions.add(new Execution(call, called, called.rewriteOn().isEmpty() ? List.of() : handlers(call)));
        }
        for (Execution execution : executions) {
            count(execution, map.specializes());
        }
        for (MethodMap.LimitCheck check : map.limits()) {
            int next = 0;
            while (map.calls().get(next).position() < check.position()) {
                next++;
            }
            AbstractInsnNode branch =
                    positions.branch(check.position(), map.calls().get(next).position());
            method.instructions.insertBefore(branch, probes.limit(check.specialization(), check.shape()));
        }
        if (map.specializes()) {
            method.instructions.insert(probes.specializing(map.calls().get(0).specialization()));
        }
    }

    /** Counts before the call, so that a call which throws, or never returns, is an execution too. */
    private void count(Execution execution, boolean specializes) {
        List<String> rewrites = caughtRewrites(execution);
        CountedArguments arguments = new CountedArguments(
                execution.call, execution.specialization, cellLocal + (rewrites.isEmpty() ? 0 : 2));
        InsnList code = arguments.before;
        code.add(probes.count(execution.specialization.index(), arguments.locals, specializes));
        if (rewrites.isEmpty()) {
            code.add(new InsnNode(POP));
        } else {
            code.add(new InsnNode(DUP));
            code.add(new VarInsnNode(ASTORE, cellLocal));
            code.add(ProbeCalls.laneOf());
            code.add(new VarInsnNode(ASTORE, cellLocal + 1));
        }
        code.add(arguments.restore);
        method.instructions.insertBefore(arguments.start, code);
        if (!rewrites.isEmpty()) {
            catchRewrites(execution, rewrites, specializes);
        }
    }

    /** An exception that the node lets pass is its answer, as the unexpected result of a boxing overload is. */
    private static List<String> caughtRewrites(Execution execution) {
        List<String> caught = new ArrayList<>();
        for (TryCatchBlockNode block : execution.handlers) {
            if (block.type != null && execution.specialization.rewriteOn().contains(block.type)) {
                caught.add(block.type);
            }
        }
        return caught;
    }

    /** Adds a handler at the end of the method, which notes the rewrite and throws it on to the call's own handlers. */
    private void catchRewrites(Execution execution, List<String> exceptions, boolean specializes) {
        LabelNode start = new LabelNode();
        LabelNode end = new LabelNode();
        LabelNode handler = new LabelNode();
        LabelNode handlerEnd = new LabelNode();
        method.instructions.insertBefore(execution.call, start);
        method.instructions.insert(execution.call, end);

        // The locals that the innermost handler expects suit the outer ones too.
        AbstractInsnNode frame = execution.handlers.get(0).handler;
        while (!(frame instanceof FrameNode)) {
            frame = frame.getNext();
        }
        method.instructions.add(handler);
        method.instructions.add(StackFrames.ofHandler(
                StackFrames.withLocals(((FrameNode) frame).local, cellLocal, ProbeCalls.CELL, ProbeCalls.LANE)));
        method.instructions.add(new VarInsnNode(ALOAD, cellLocal));
        method.instructions.add(new VarInsnNode(ALOAD, cellLocal + 1));
        method.instructions.add(new InsnNode(specializes ? ICONST_0 : ICONST_1));
        method.instructions.add(ProbeCalls.rewrote());
        method.instructions.add(new InsnNode(ATHROW));
        method.instructions.add(handlerEnd);

        for (String exception : exceptions) {
            method.tryCatchBlocks.add(0, new TryCatchBlockNode(start, end, handler, exception));
        }
        for (TryCatchBlockNode around : execution.handlers) {
            method.tryCatchBlocks.add(new TryCatchBlockNode(handler, handlerEnd, around.handler, around.type));
        }
    }

    private List<TryCatchBlockNode> handlers(MethodInsnNode call) {
        List<TryCatchBlockNode> around = new ArrayList<>();
        int at = method.instructions.indexOf(call);
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            if (method.instructions.indexOf(block.start) < at && at < method.instructions.indexOf(block.end)) {
                around.add(block);
            }
        }
        return around;
    }
}
