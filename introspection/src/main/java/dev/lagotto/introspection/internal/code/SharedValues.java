package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Finds guards that compare an input with a {@code @Shared} value made from an earlier input. That is a cache of one
 * entry, for which the processor writes no limit check. Its slow path either reuses the value or computes it.
 */
final class SharedValues implements Opcodes {
    private static final int INPUT = 1;
    private static final int REMEMBERED = 2;

    private final MethodNode method;
    private final Frame<SourceValue>[] frames;
    private final Map<AbstractInsnNode, Integer> origins = new HashMap<>();

    SharedValues(String owner, MethodNode slowPath) {
        this.method = slowPath;
        try {
            this.frames = new Analyzer<>(new SourceInterpreter()).analyze(owner, slowPath);
        } catch (AnalyzerException e) {
            throw new UnrecognisedCodeException("cannot follow the code of " + slowPath.name, e);
        }
    }

    /** False if the declaration alone rules such a guard out, which spares most classes the analysis. */
    static boolean mayGuard(SpecializationDeclaration specialization) {
        StringBuilder read = new StringBuilder(String.join(" ", specialization.guards()));
        for (Parameter parameter : specialization.parameters()) {
            read.append(parameter.role() == Parameter.Role.BOUND ? parameter.expression() : "");
        }
        boolean mayGuard = false;
        for (Parameter parameter : specialization.parameters()) {
            mayGuard |= parameter.sharedGroup() != null
                    && parameter.role() == Parameter.Role.CACHED
                    && !parameter.expression().isEmpty()
                    && (!parameter.isNamed() || read.indexOf(parameter.name()) >= 0);
        }
        return mayGuard && !specialization.guards().isEmpty();
    }

    boolean isGuard(AbstractInsnNode instruction) {
        return instruction instanceof JumpInsnNode && originOfOperands(instruction) == (INPUT | REMEMBERED);
    }

    private int origin(AbstractInsnNode producer) {
        Integer known = origins.putIfAbsent(producer, 0);
        if (known != null) {
            return known;
        }
        int origin = producer instanceof VarInsnNode load && load.getOpcode() < ISTORE
                ? originOfLocal(load)
                : originOfOperands(producer) | (readsReference(producer) ? INPUT : 0);
        origins.put(producer, origin);
        return origin;
    }

    private int originOfLocal(VarInsnNode load) {
        SourceValue stores = frameAt(load).getLocal(load.var);
        if (stores.insns.isEmpty()) {
            return load.var == 0 ? 0 : INPUT;
        }
        int origin = origin(stores);
        for (AbstractInsnNode store : stores.insns) {
            if (stores.insns.size() == 2
                    && (origin & INPUT) != 0
                    && store.getPrevious() instanceof VarInsnNode copied
                    && !frameAt(copied).getLocal(copied.var).insns.isEmpty()) {
                return REMEMBERED;
            }
        }
        return origin;
    }

    private int origin(SourceValue value) {
        int origin = 0;
        for (AbstractInsnNode producer : value.insns) {
            origin |= origin(producer);
        }
        return origin;
    }

    private int originOfOperands(AbstractInsnNode instruction) {
        List<SourceValue> operands = operands(instruction);
        // An inline target is an argument too, but adopting a node or reading a field through it takes no input.
        if (instruction instanceof MethodInsnNode call && call.owner.contains("/InlineSupport$")) {
            return 0;
        } else if (instruction instanceof MethodInsnNode call && isAdoption(call)) {
            return origin(operands.get(operands.size() - 1));
        }
        int origin = 0;
        for (SourceValue operand : operands) {
            origin |= origin(operand);
        }
        return origin;
    }

    private static boolean isAdoption(MethodInsnNode call) {
        return (call.name.equals("insert") || call.name.equals("maybeInsert")) && !call.desc.startsWith("()");
    }

    /** The processor takes these for dynamic values, as it does arguments. */
    private static boolean readsReference(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call
                && call.name.equals("get")
                && call.owner.endsWith("Reference");
    }

    /** The values that an instruction takes off the stack: those that are gone after it. */
    private List<SourceValue> operands(AbstractInsnNode instruction) {
        Frame<SourceValue> before = frameAt(instruction);
        List<SourceValue> operands = new ArrayList<>();
        if (before != null) {
            Frame<SourceValue> after = new Frame<>(before) {
                @Override
                public SourceValue pop() {
                    operands.add(0, super.pop());
                    return operands.get(0);
                }
            };
            try {
                after.execute(instruction, new SourceInterpreter());
            } catch (AnalyzerException e) {
                throw new UnrecognisedCodeException("cannot follow the code of " + method.name, e);
            }
        }
        return operands;
    }

    private Frame<SourceValue> frameAt(AbstractInsnNode instruction) {
        return frames[method.instructions.indexOf(instruction)];
    }
}
