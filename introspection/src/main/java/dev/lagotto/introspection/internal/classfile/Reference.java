package dev.lagotto.introspection.internal.classfile;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** A field or a method, as an instruction names it. */
public final class Reference implements Opcodes {
    public final String owner;
    public final String name;
    public final String descriptor;

    private int sizes;

    public Reference(String owner, String name, String descriptor) {
        this.owner = owner;
        this.name = name;
        this.descriptor = descriptor;
    }

    /** The slots that a value of a type takes. */
    public static int size(String descriptor) {
        return descriptor.equals("J") || descriptor.equals("D") ? 2 : 1;
    }

    /** The slots that an instruction with this reference takes off the operand stack. */
    public int slotsTaken(int opcode) {
        if (opcode <= PUTFIELD) {
            return (opcode == PUTSTATIC || opcode == PUTFIELD ? size(descriptor) : 0) + (opcode >= GETFIELD ? 1 : 0);
        }
        return (sizes() >> 2) - (opcode == INVOKESTATIC || opcode == INVOKEDYNAMIC ? 1 : 0);
    }

    /** Those that it puts there. */
    public int slotsGiven(int opcode) {
        if (opcode <= PUTFIELD) {
            return opcode == GETSTATIC || opcode == GETFIELD ? size(descriptor) : 0;
        }
        return sizes() & 3;
    }

    private int sizes() {
        if (sizes == 0) {
            sizes = Type.getArgumentsAndReturnSizes(descriptor);
        }
        return sizes;
    }
}
