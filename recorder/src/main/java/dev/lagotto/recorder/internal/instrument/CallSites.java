package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Where one generated method executes specializations, and where it checks their limits. */
final class CallSites {
    /** One execution, with the try blocks around it, innermost first. */
    record Site(MethodInsnNode call, SpecializationDeclaration specialization, List<TryCatchBlockNode> handlers) {}

    final List<Site> calls = new ArrayList<>();

    /** By the index of a specialization: the branch that decides whether its cache has room. */
    final Map<Integer, LimitChecks.Check> limits = new LinkedHashMap<>();

    final boolean specializes;

    CallSites(MethodNode method, NodeDeclaration declaration) {
        specializes = method.name.endsWith("AndSpecialize");
        LimitChecks checks = new LimitChecks();
        for (AbstractInsnNode next = method.instructions.getFirst(); next != null; next = next.getNext()) {
            if (next instanceof MethodInsnNode call) {
                SpecializationDeclaration called = declaration.find(call.owner, call.name, call.desc);
                if (called != null && isExecution(method, call, called, declaration)) {
                    calls.add(
                            new Site(call, called, called.rewriteOn().isEmpty() ? List.of() : handlers(method, call)));
                    LimitChecks.Check check = checks.take(called);
                    if (check != null) {
                        // Of an unrolled cache, only the last part can overflow.
                        limits.put(called.index(), check);
                    }
                }
            } else if (specializes) {
                checks.see(next);
            }
        }
    }

    private static boolean isExecution(
            MethodNode method, MethodInsnNode call, SpecializationDeclaration called, NodeDeclaration declaration) {
        if (call.getOpcode() == Opcodes.INVOKESPECIAL && call.owner.contains("Exports$")) {
            return false;
        }
        return (method.name.equals("accepts") && "accepts".equals(called.message()))
                || Results.isReturned(call, declaration);
    }

    private static List<TryCatchBlockNode> handlers(MethodNode method, MethodInsnNode call) {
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
