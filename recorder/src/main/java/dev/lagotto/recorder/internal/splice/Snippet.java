package dev.lagotto.recorder.internal.splice;

import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Encoding;
import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.introspection.internal.classfile.StackEffects;
import org.objectweb.asm.Opcodes;

/** Code to insert. It has no branch, so the frames of its method stay valid. */
public final class Snippet implements Opcodes {
    final Bytes code = new Bytes(32);
    /** The most slots that it adds to the operand stack. */
    int deepest;
    /** One more than the last local that it uses. */
    int locals;

    private final Constants constants;
    private int depth;

    Snippet(Constants constants) {
        this.constants = constants;
    }

    /** An instruction of one byte. */
    public Snippet op(int opcode) {
        return add(opcode, StackEffects.given(opcode) - StackEffects.taken(opcode));
    }

    /** A load or a store. */
    public Snippet local(int opcode, int local) {
        locals = Math.max(locals, local + StackEffects.given(opcode) + StackEffects.taken(opcode));
        if (local < 4) {
            int family = opcode < ISTORE
                    ? Encoding.ILOAD_0 + 4 * (opcode - ILOAD)
                    : Encoding.ISTORE_0 + 4 * (opcode - ISTORE);
            return add(family + local, StackEffects.given(opcode) - StackEffects.taken(opcode));
        } else if (local <= 0xFF) {
            op(opcode).code.u1(local);
        } else {
            op(Encoding.WIDE).op(opcode).code.u2(local);
        }
        return this;
    }

    /** Pushes a constant. */
    public Snippet push(int value) {
        if (value >= -1 && value <= 5) {
            return op(ICONST_0 + value);
        }
        boolean isShort = value == (short) value;
        add(isShort ? SIPUSH : Encoding.LDC_W, 1).code.u2(isShort ? value : constants.integer(value));
        return this;
    }

    /** An instruction such as {@code checkcast}. */
    public Snippet type(int opcode, String internalName) {
        op(opcode).code.u2(constants.type(internalName));
        return this;
    }

    /** Calls a static method of a class. */
    public Snippet call(Reference method) {
        return member(INVOKESTATIC, method);
    }

    /** Accesses a field, or calls a method of a class. */
    public Snippet member(int opcode, Reference member) {
        add(opcode, member.slotsGiven(opcode) - member.slotsTaken(opcode)).code.u2(constants.member(member));
        return this;
    }

    Snippet copy(Code from, int position) {
        int at = from.first + from.offset(position);
        add(from.method.file.u1(at), from.slotsGiven(position) - from.slotsTaken(position));
        code.copy(from.method.file.bytes, at + 1, from.first + from.offset(position + 1));
        return this;
    }

    private Snippet add(int opcode, int stackChange) {
        code.u1(opcode);
        depth += stackChange;
        deepest = Math.max(deepest, depth);
        return this;
    }
}
