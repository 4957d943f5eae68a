package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The bits, from {@code shift} up, that record which source types a parameter's implicit cast has seen. */
public record ImplicitCast(int parameter, Expression word, int shift, Expression cast) {

    /** The descriptor of the type that each bit stands for, read from the generated type system. */
    public List<String> sourceTypes(Declarations declarations) {
        return sourceTypes(declarations, cast.owner, cast.name, cast.descriptor);
    }

    static List<String> sourceTypes(Declarations declarations, String typeSystem, String name, String target) {
        Member method = declarations.file(typeSystem).method(name, "(ILjava/lang/Object;)" + target);
        List<String> types = method == null ? List.of() : sourceTypes(method.code(), target);
        if (types.isEmpty()) {
            throw new UnrecognisedCodeException("cannot follow " + name + " in " + typeSystem);
        }
        return types;
    }

    /** The method tests the bits in order, and after each returns the value, through a cast method if it needs one. */
    private static List<String> sourceTypes(Code asImplicit, String target) {
        List<String> types = new ArrayList<>();
        for (int position = 0; position < asImplicit.size; position++) {
            int opcode = asImplicit.opcode(position);
            String called = opcode == Opcodes.INVOKESTATIC ? asImplicit.reference(position).descriptor : "";
            if (opcode == Opcodes.IAND) {
                types.add(target);
            } else if (isOfCastMethod(called, target) && !types.isEmpty()) {
                types.set(types.size() - 1, Type.getArgumentTypes(called)[0].getDescriptor());
            }
        }
        return types;
    }

    private static boolean isOfCastMethod(String descriptor, String target) {
        return descriptor.endsWith(")" + target)
                && Type.getArgumentCount(descriptor) == 1
                && !descriptor.startsWith("(Ljava/lang/Object;)");
    }
}
