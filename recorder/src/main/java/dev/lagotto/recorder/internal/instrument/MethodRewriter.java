package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Puts probes into one method. They are straight-line code in fresh locals, so the method's frames stay valid. */
final class MethodRewriter implements Opcodes {
    private static final int PROBE_STACK = 16;

    private final MethodNode method;
    private final ProbeCalls probes;
    private final int cellLocal;

    MethodRewriter(MethodNode method, ProbeCalls probes) {
        this.method = method;
        this.probes = probes;
        this.cellLocal = method.maxLocals;
    }

    void probe(CallSites sites) {
        for (CallSites.Site site : sites.calls) {
            count(site, sites.specializes);
        }
        for (var limit : sites.limits.entrySet()) {
            LimitChecks.Check check = limit.getValue();
            method.instructions.insertBefore(check.branch(), probes.limit(limit.getKey(), check.shape()));
        }
        if (sites.specializes) {
            method.instructions.insert(
                    probes.specializing(sites.calls.get(0).specialization().index()));
        }
        method.maxStack += PROBE_STACK;
    }

    /** Counts before the call, so that a call which throws, or never returns, is an execution too. */
    private void count(CallSites.Site site, boolean specializes) {
        SpecializationDeclaration specialization = site.specialization();
        boolean receiverIsArgument =
                specialization.message() != null && site.call().getOpcode() != INVOKESTATIC;
        List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(site.call().desc)));
        if (receiverIsArgument) {
            operands.add(0, Type.getType(Object.class));
        }
        // Takes the operands off the stack, down to the first one whose class is counted.
        InsnList code = new InsnList();
        InsnList restore = new InsnList();
        List<Integer> counted = new ArrayList<>();
        int local = cellLocal + 1;
        for (int i = 0; i < operands.size(); i++) {
            Type type = operands.get(i);
            int parameter = receiverIsArgument ? i - 1 : i;
            if (type.getSort() >= Type.ARRAY
                    && (parameter < 0
                            || specialization.parameters().get(parameter).role() == Parameter.Role.DYNAMIC)) {
                counted.add(local);
            }
            if (!counted.isEmpty()) {
                code.insert(new VarInsnNode(type.getOpcode(ISTORE), local));
                restore.add(new VarInsnNode(type.getOpcode(ILOAD), local));
                local += type.getSize();
            }
        }
        method.maxLocals = Math.max(method.maxLocals, local);
        code.add(probes.count(specialization.index(), counted));
        if (specializes) {
            code.add(probes.specialized());
        }
        boolean mayRewrite = !specialization.rewriteOn().isEmpty();
        code.add(mayRewrite ? new VarInsnNode(ASTORE, cellLocal) : new InsnNode(POP));
        code.add(restore);
        method.instructions.insertBefore(site.call(), code);
        if (mayRewrite) {
            catchRewrite(site, specializes);
        }
    }

    /** Adds a handler at the end of the method, which notes the rewrite and throws it on to the call's own handlers. */
    private void catchRewrite(CallSites.Site site, boolean specializes) {
        LabelNode start = new LabelNode();
        LabelNode end = new LabelNode();
        LabelNode handler = new LabelNode();
        LabelNode handlerEnd = new LabelNode();
        method.instructions.insertBefore(site.call(), start);
        method.instructions.insert(site.call(), end);
        method.instructions.add(handler);
        method.instructions.add(handlerFrame(site.handlers()));
        method.instructions.add(new VarInsnNode(ALOAD, cellLocal));
        method.instructions.add(new InsnNode(specializes ? ICONST_0 : ICONST_1));
        method.instructions.add(ProbeCalls.rewrote());
        method.instructions.add(new InsnNode(ATHROW));
        method.instructions.add(handlerEnd);
        for (String exception : site.specialization().rewriteOn()) {
            method.tryCatchBlocks.add(0, new TryCatchBlockNode(start, end, handler, exception));
        }
        for (TryCatchBlockNode around : site.handlers()) {
            method.tryCatchBlocks.add(new TryCatchBlockNode(handler, handlerEnd, around.handler, around.type));
        }
    }

    /** The locals that the innermost handler expects, which suit the outer ones too, and then the cell. */
    private FrameNode handlerFrame(List<TryCatchBlockNode> around) {
        List<Object> locals = new ArrayList<>();
        if (!around.isEmpty()) {
            AbstractInsnNode next = around.get(0).handler;
            while (!(next instanceof FrameNode)) {
                next = next.getNext();
            }
            locals.addAll(((FrameNode) next).local);
        }
        int used = 0;
        for (Object local : locals) {
            used += LONG.equals(local) || DOUBLE.equals(local) ? 2 : 1;
        }
        for (; used < cellLocal; used++) {
            locals.add(TOP);
        }
        locals.add(ProbeCalls.CELL);
        return new FrameNode(F_NEW, locals.size(), locals.toArray(), 1, new Object[] {"java/lang/Throwable"});
    }
}
