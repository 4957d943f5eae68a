package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The bits, from {@code shift} up, that record which source types a parameter's implicit cast has seen. */
public record ImplicitCast(int parameter, Expression word, int shift, Expression cast) {

    /** The descriptor of the type that each bit stands for, read from the generated type system. */
    public List<String> sourceTypes(Declarations declarations) {
        ClassNode typeSystem = new ClassNode();
        new ClassReader(declarations.bytes(cast.owner))
                .accept(typeSystem, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        for (MethodNode method : typeSystem.methods) {
            if (method.name.equals(cast.name) && method.desc.equals("(ILjava/lang/Object;)" + cast.descriptor)) {
                List<String> types = sourceTypes(method);
                if (!types.isEmpty()) {
                    return types;
                }
            }
        }
        throw new UnrecognisedCodeException("cannot follow " + cast.name + " in " + cast.owner);
    }

    /** The method tests the bits in order, and after each returns the value, through a cast method if it needs one. */
    private List<String> sourceTypes(MethodNode asImplicit) {
        List<String> types = new ArrayList<>();
        for (AbstractInsnNode instruction : asImplicit.instructions) {
            if (instruction.getOpcode() == Opcodes.IAND) {
                types.add(cast.descriptor);
            } else if (instruction instanceof MethodInsnNode call && isCastMethod(call) && !types.isEmpty()) {
                types.set(types.size() - 1, Type.getArgumentTypes(call.desc)[0].getDescriptor());
            }
        }
        return types;
    }

    private boolean isCastMethod(MethodInsnNode call) {
        return call.getOpcode() == Opcodes.INVOKESTATIC
                && Type.getArgumentCount(call.desc) == 1
                && call.desc.endsWith(")" + cast.descriptor)
                && !call.desc.startsWith("(Ljava/lang/Object;)");
    }
}
