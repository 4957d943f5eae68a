package dev.lagotto.introspection.internal.classfile;

import java.util.Arrays;
import org.objectweb.asm.Opcodes;

/** How instructions are encoded, after chapter 6 of the JVM specification. */
public final class Encoding implements Opcodes {
    public static final int LDC_W = 19;
    public static final int LDC2_W = 20;
    public static final int ILOAD_0 = 26;
    public static final int ISTORE_0 = 59;
    public static final int WIDE = 196;
    public static final int GOTO_W = 200;

    /** Of the loads, and of the stores: five types with four locals each. */
    private static final int SHORT_FORMS = 20;

    /** By the first byte; 0 where the operands decide. */
    private static final byte[] LENGTHS = new byte[GOTO_W + 1];

    static {
        Arrays.fill(LENGTHS, (byte) 1);
        setLength(0, TABLESWITCH, LOOKUPSWITCH, WIDE);
        setLength(2, BIPUSH, LDC, NEWARRAY, RET);
        setLength(2, ILOAD, LLOAD, FLOAD, DLOAD, ALOAD, ISTORE, LSTORE, FSTORE, DSTORE, ASTORE);
        setLength(3, SIPUSH, LDC_W, LDC2_W, IINC, NEW, ANEWARRAY, CHECKCAST, INSTANCEOF, IFNULL, IFNONNULL);
        Arrays.fill(LENGTHS, IFEQ, JSR + 1, (byte) 3);
        Arrays.fill(LENGTHS, GETSTATIC, INVOKESTATIC + 1, (byte) 3);
        setLength(4, MULTIANEWARRAY);
        setLength(5, INVOKEINTERFACE, INVOKEDYNAMIC, GOTO_W);
    }

    private Encoding() {}

    private static void setLength(int length, int... opcodes) {
        for (int opcode : opcodes) {
            LENGTHS[opcode] = (byte) length;
        }
    }

    static int length(ClassFile file, int first, int offset) {
        int opcode = file.bytes[first + offset] & 0xFF;
        if (LENGTHS[opcode] > 0) {
            return LENGTHS[opcode];
        } else if (opcode == WIDE) {
            return file.u1(first + offset + 1) == IINC ? 6 : 4;
        }
        int table = first + switchTable(offset);
        int entries = opcode == TABLESWITCH ? 2 + file.s4(table + 8) - file.s4(table + 4) : 2 * file.s4(table + 4);
        return switchTable(offset) - offset + 8 + 4 * entries;
    }

    /** The offset of the operands of a switch, which are aligned. */
    public static int switchTable(int offset) {
        return (offset + 4) & ~3;
    }

    /** Where among those a jump stands: first the default, then the cases. */
    public static int switchEntry(int opcode, int jump) {
        return jump == 0 ? 0 : 12 + (jump - 1) * (opcode == TABLESWITCH ? 4 : 8);
    }

    static int opcode(ClassFile file, int at) {
        int opcode = file.bytes[at] & 0xFF;
        if (opcode >= ILOAD_0 && opcode < ILOAD_0 + SHORT_FORMS) {
            return ILOAD + (opcode - ILOAD_0) / 4;
        } else if (opcode >= ISTORE_0 && opcode < ISTORE_0 + SHORT_FORMS) {
            return ISTORE + (opcode - ISTORE_0) / 4;
        } else if (opcode == LDC_W) {
            return LDC;
        }
        return opcode == WIDE ? file.u1(at + 1) : opcode == GOTO_W ? GOTO : opcode;
    }

    static int local(ClassFile file, int at) {
        int opcode = file.u1(at);
        if (LENGTHS[opcode] == 1) {
            return (opcode - (opcode < ISTORE_0 ? ILOAD_0 : ISTORE_0)) % 4;
        }
        return opcode == WIDE ? file.u2(at + 2) : file.u1(at + 1);
    }
}
