package dev.lagotto.introspection.internal.classfile;

import org.objectweb.asm.Opcodes;

/** The slots that instructions take off the operand stack and put on it, unless a constant decides that. */
public final class StackEffects implements Opcodes {
    private static final byte[] TAKEN = new byte[IFNONNULL + 1];
    private static final byte[] GIVEN = new byte[IFNONNULL + 1];

    static {
        set(0, 1, ACONST_NULL, ICONST_M1, ICONST_0, ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5);
        set(0, 1, FCONST_0, FCONST_1, FCONST_2, BIPUSH, SIPUSH, LDC, ILOAD, FLOAD, ALOAD, NEW);
        set(0, 2, LCONST_0, LCONST_1, DCONST_0, DCONST_1, Encoding.LDC2_W, LLOAD, DLOAD);
        set(1, 0, ISTORE, FSTORE, ASTORE, POP, IFEQ, IFNE, IFLT, IFGE, IFGT, IFLE, IFNULL, IFNONNULL);
        set(1, 0, TABLESWITCH, LOOKUPSWITCH, IRETURN, FRETURN, ARETURN, ATHROW, MONITORENTER, MONITOREXIT);
        set(1, 1, INEG, FNEG, I2F, F2I, I2B, I2C, I2S, NEWARRAY, ANEWARRAY, ARRAYLENGTH, CHECKCAST, INSTANCEOF);
        set(1, 2, I2L, I2D, F2L, F2D, DUP);
        set(2, 0, LSTORE, DSTORE, POP2, LRETURN, DRETURN, IF_ACMPEQ, IF_ACMPNE);
        set(2, 0, IF_ICMPEQ, IF_ICMPNE, IF_ICMPLT, IF_ICMPGE, IF_ICMPGT, IF_ICMPLE);
        set(2, 1, IALOAD, FALOAD, AALOAD, BALOAD, CALOAD, SALOAD, L2I, L2F, D2I, D2F, FCMPL, FCMPG);
        set(2, 1, IADD, ISUB, IMUL, IDIV, IREM, ISHL, ISHR, IUSHR, IAND, IOR, IXOR, FADD, FSUB, FMUL, FDIV, FREM);
        set(2, 2, LALOAD, DALOAD, LNEG, DNEG, L2D, D2L, SWAP);
        set(2, 3, DUP_X1);
        set(2, 4, DUP2);
        set(3, 0, IASTORE, FASTORE, AASTORE, BASTORE, CASTORE, SASTORE);
        set(3, 2, LSHL, LSHR, LUSHR);
        set(3, 4, DUP_X2);
        set(3, 5, DUP2_X1);
        set(4, 0, LASTORE, DASTORE);
        set(4, 1, LCMP, DCMPL, DCMPG);
        set(4, 2, LADD, LSUB, LMUL, LDIV, LREM, LAND, LOR, LXOR, DADD, DSUB, DMUL, DDIV, DREM);
        set(4, 6, DUP2_X2);
        set(0, 1, MULTIANEWARRAY);
    }

    private StackEffects() {}

    private static void set(int taken, int given, int... opcodes) {
        for (int opcode : opcodes) {
            TAKEN[opcode] = (byte) taken;
            GIVEN[opcode] = (byte) given;
        }
    }

    public static int taken(int opcode) {
        return TAKEN[opcode];
    }

    public static int given(int opcode) {
        return GIVEN[opcode];
    }
}
