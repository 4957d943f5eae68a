package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the calls that a warm node makes, following its execute methods into their private helpers. */
final class FastPaths {
    private final String owner;
    private final NodeDeclaration declaration;
    private final Symbols symbols;
    private final Map<String, MethodNode> helpers = new HashMap<>();
    private final Set<MethodNode> onPath = new HashSet<>();
    private final List<CallSite> sites = new ArrayList<>();

    private FastPaths(String owner, NodeDeclaration declaration, Symbols symbols) {
        this.owner = owner;
        this.declaration = declaration;
        this.symbols = symbols;
    }

    static List<CallSite> callSites(ClassNode type, NodeDeclaration declaration, Symbols symbols) {
        FastPaths paths = new FastPaths(type.name, declaration, symbols);
        List<MethodNode> entries = new ArrayList<>();
        for (MethodNode method : type.methods) {
            if (!SlowPath.isOne(method) && !readsNoState(method)) {
                entries.add(method);
            }
            if (!SlowPath.isOne(method) && (method.access & Opcodes.ACC_PRIVATE) != 0) {
                paths.helpers.put(method.name + method.desc, method);
            }
        }
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                entries.remove(paths.helperCalledBy(instruction));
            }
        }
        for (MethodNode entry : entries) {
            paths.follow(entry, new Symbol[entry.maxLocals], Facts.NONE);
        }
        return paths.sites;
    }

    /** Initializers, and the uncached tier of an operation. */
    private static boolean readsNoState(MethodNode method) {
        return !Executions.mayOccurIn(method)
                || method.name.equals("executeUncached")
                || method.name.equals("execute$uncached");
    }

    private void follow(MethodNode method, @Nullable Symbol[] parameters, Facts facts) {
        if (!leadsToSpecialization(method, new HashSet<>()) || !onPath.add(method)) {
            return;
        }
        MethodFlow flow = MethodFlow.of(owner, method, symbols, parameters, facts);
        int index = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            FlowFrame frame = flow.before(index++);
            SpecializationDeclaration callee = Executions.at(method, instruction, declaration);
            MethodNode helper = helperCalledBy(instruction);
            if (frame != null && callee != null) {
                sites.add(CallSite.at(frame, callee));
            } else if (frame != null && helper != null) {
                follow(helper, frame.argumentsOf(helper), frame.facts());
            }
        }
        onPath.remove(method);
    }

    private boolean leadsToSpecialization(MethodNode method, Set<MethodNode> seen) {
        for (AbstractInsnNode instruction : method.instructions) {
            MethodNode helper = helperCalledBy(instruction);
            if (Executions.at(method, instruction, declaration) != null
                    || (helper != null && seen.add(helper) && leadsToSpecialization(helper, seen))) {
                return true;
            }
        }
        return false;
    }

    private @Nullable MethodNode helperCalledBy(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call && call.owner.equals(owner)
                ? helpers.get(call.name + call.desc)
                : null;
    }
}
