package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The bits, from {@code shift} up, that record which source types a parameter's implicit cast has seen. */
public record ImplicitCast(int parameter, Expression word, int shift, Expression cast) {

    /** The descriptor of the type that each bit stands for, read from the generated type system. */
    public List<String> sourceTypes(Declarations declarations) {
        return sourceTypes(declarations, cast.owner, cast.name, cast.descriptor);
    }

    static List<String> sourceTypes(Declarations declarations, String typeSystem, String name, String target) {
        for (MethodNode method : CodeMap.parse(declarations.bytes(typeSystem)).methods) {
            if (method.name.equals(name) && method.desc.equals("(ILjava/lang/Object;)" + target)) {
                List<String> types = sourceTypes(method, target);
                if (!types.isEmpty()) {
                    return types;
                }
            }
        }
        throw new UnrecognisedCodeException("cannot follow " + name + " in " + typeSystem);
    }

    /** The method tests the bits in order, and after each returns the value, through a cast method if it needs one. */
    private static List<String> sourceTypes(MethodNode asImplicit, String target) {
        List<String> types = new ArrayList<>();
        for (AbstractInsnNode instruction : asImplicit.instructions) {
            if (instruction.getOpcode() == Opcodes.IAND) {
                types.add(target);
            } else if (instruction instanceof MethodInsnNode call && isCastMethod(call, target) && !types.isEmpty()) {
                types.set(types.size() - 1, Type.getArgumentTypes(call.desc)[0].getDescriptor());
            }
        }
        return types;
    }

    private static boolean isCastMethod(MethodInsnNode call, String target) {
        return call.getOpcode() == Opcodes.INVOKESTATIC
                && Type.getArgumentCount(call.desc) == 1
                && call.desc.endsWith(")" + target)
                && !call.desc.startsWith("(Ljava/lang/Object;)");
    }
}
