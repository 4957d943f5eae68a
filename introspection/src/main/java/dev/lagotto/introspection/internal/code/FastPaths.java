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
import org.objectweb.asm.Type;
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
            paths.follow(entry.name, entry, new Symbol[entry.maxLocals], Facts.NONE);
        }
        return paths.sites;
    }

    /** Initializers, and the uncached tier of an operation. */
    private static boolean readsNoState(MethodNode method) {
        return method.name.startsWith("<")
                || method.name.equals("prepareForAOT")
                || method.name.equals("executeUncached")
                || method.name.equals("execute$uncached");
    }

    private void follow(String entry, MethodNode method, @Nullable Symbol[] parameters, Facts facts) {
        if (!leadsToSpecialization(method, new HashSet<>()) || !onPath.add(method)) {
            return;
        }
        MethodFlow flow = MethodFlow.of(owner, method, symbols, parameters, facts);
        int index = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            FlowFrame frame = flow.before(index++);
            SpecializationDeclaration callee = CallSite.callee(declaration, instruction);
            MethodNode helper = helperCalledBy(instruction);
            if (frame != null && callee != null) {
                // The guards of one message may call the method that exports another.
                if (callee.message() == null || entry.equals(callee.message())) {
                    sites.add(CallSite.at(frame, callee));
                }
            } else if (frame != null && helper != null) {
                follow(entry, helper, argumentsBySlot(helper, frame), frame.facts());
            }
        }
        onPath.remove(method);
    }

    private boolean leadsToSpecialization(MethodNode method, Set<MethodNode> seen) {
        for (AbstractInsnNode instruction : method.instructions) {
            MethodNode helper = helperCalledBy(instruction);
            if (CallSite.callee(declaration, instruction) != null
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

    private static @Nullable Symbol[] argumentsBySlot(MethodNode helper, FlowFrame frame) {
        @Nullable Symbol[] slots = new Symbol[helper.maxLocals];
        int slot = (helper.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        for (Symbol argument : frame.operands(Type.getArgumentCount(helper.desc))) {
            slots[slot] = argument;
            slot += argument.getSize();
        }
        return slots;
    }
}
