package dev.lagotto.introspection.internal.classfile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The instructions of a method. A position counts them from 0, and an offset counts their bytes. An opcode is that of
 * {@link Opcodes}, so {@code aload_0} is {@code ALOAD} and {@code ldc_w} is {@code LDC}. Only {@code ldc2_w} stays.
 */
public final class Code implements Opcodes {
    /** The opcode before the first instruction and after the last. */
    public static final int NONE = -1;

    /** An entry of the exception table, in offsets. The type is null for {@code finally}. */
    public record Handler(
            int from, int to, int target, @Nullable String type) {
        public boolean covers(int offset) {
            return from <= offset && offset < to;
        }
    }

    private static final int[] NOWHERE = {};

    public final Member method;
    /** Where the content of the attribute starts in the class file. */
    public final int start;
    /** Where the first instruction does. */
    public final int first;

    public final int size;

    private final ClassFile file;
    private final int[] offsets;
    private final byte[] opcodes;
    private @Nullable Paths paths;

    Code(Member method, int start) {
        this.method = method;
        this.file = method.file;
        this.start = start;
        this.first = start + 8;
        int length = file.s4(start + 4);
        this.offsets = new int[length + 1];
        this.opcodes = new byte[length];
        int count = 0;
        for (int offset = 0; offset < length; offset += Encoding.length(file, first, offset)) {
            opcodes[count] = (byte) Encoding.opcode(file, first + offset);
            offsets[count++] = offset;
        }
        offsets[count] = length;
        this.size = count;
    }

    /** Where the attributes of a method's code start. */
    static int attributes(ClassFile file, int start) {
        int handlers = start + 8 + file.s4(start + 4);
        return handlers + 2 + 8 * file.u2(handlers);
    }

    /** Where the content of one of them starts, or 0. */
    public int attribute(String name) {
        return file.attribute(attributes(file, start), name);
    }

    public int maxStack() {
        return file.u2(start);
    }

    public int maxLocals() {
        return file.u2(start + 2);
    }

    /** For {@link #size}, the length of the code. */
    public int offset(int position) {
        return offsets[position];
    }

    public int positionAt(int offset) {
        return Arrays.binarySearch(offsets, 0, size + 1, offset);
    }

    public int opcode(int position) {
        return position < 0 || position >= size ? NONE : opcodes[position] & 0xFF;
    }

    /** Whether it calls a method that it names. */
    public boolean isCall(int position) {
        int opcode = opcode(position);
        return opcode >= INVOKEVIRTUAL && opcode <= INVOKEINTERFACE;
    }

    /** Whether it jumps on a condition. */
    public boolean isBranch(int position) {
        int opcode = opcode(position);
        return (opcode >= IFEQ && opcode <= IF_ACMPNE) || opcode == IFNULL || opcode == IFNONNULL;
    }

    public boolean isSwitch(int position) {
        return opcode(position) == TABLESWITCH || opcode(position) == LOOKUPSWITCH;
    }

    public boolean mayJump(int position) {
        int opcode = opcode(position);
        return opcode >= IFEQ && (opcode <= LOOKUPSWITCH || opcode >= IFNULL);
    }

    /** Whether an opcode returns or throws. */
    public static boolean leaves(int opcode) {
        return (opcode >= IRETURN && opcode <= RETURN) || opcode == ATHROW;
    }

    /** Whether the next instruction may run after it. */
    public boolean goesOn(int position) {
        int opcode = opcode(position);
        return !leaves(opcode) && opcode != GOTO && !isSwitch(position);
    }

    /** The positions that it may jump to. Those of a switch start with its default. */
    public int[] jumps(int position) {
        int offset = offsets[position];
        if (!mayJump(position)) {
            return NOWHERE;
        } else if (!isSwitch(position)) {
            boolean wide = offsets[position + 1] - offset > 3;
            return new int[] {
                positionAt(offset + (wide ? file.s4(first + offset + 1) : (short) file.u2(first + offset + 1)))
            };
        }
        int opcode = opcode(position);
        int table = Encoding.switchTable(offset);
        int stride = opcode == TABLESWITCH ? 4 : 8;
        int[] jumps = new int[1 + (offsets[position + 1] - table - 16 + stride) / stride];
        for (int i = 0; i < jumps.length; i++) {
            jumps[i] = positionAt(offset + file.s4(first + table + Encoding.switchEntry(opcode, i)));
        }
        return jumps;
    }

    /** Whether a jump or an exception leads there. */
    public boolean isTarget(int position) {
        return paths().isTarget[position];
    }

    /** The slots on the operand stack before it. */
    public int stackDepth(int position) {
        return paths().depths[position];
    }

    private Paths paths() {
        if (paths == null) {
            paths = new Paths(this);
        }
        return paths;
    }

    /** The slots that it takes off the operand stack. */
    public int slotsTaken(int position) {
        int opcode = opcode(position);
        if (opcode >= GETSTATIC && opcode <= INVOKEDYNAMIC) {
            return reference(position).slotsTaken(opcode);
        }
        return opcode == MULTIANEWARRAY ? file.u1(first + offsets[position] + 3) : StackEffects.taken(opcode);
    }

    /** Those that it puts there. */
    public int slotsGiven(int position) {
        int opcode = opcode(position);
        return opcode >= GETSTATIC && opcode <= INVOKEDYNAMIC
                ? reference(position).slotsGiven(opcode)
                : StackEffects.given(opcode);
    }

    /** The field or method of an instruction that has one. */
    public Reference reference(int position) {
        return file.reference(file.u2(first + offsets[position] + 1));
    }

    /** Null unless it calls a method of its own class. */
    public @Nullable Member ownMethodCalled(int position) {
        Reference call = isCall(position) ? reference(position) : null;
        return call != null && call.owner.equals(file.name) ? file.method(call.name, call.descriptor) : null;
    }

    /** The class of an instruction such as {@code new}. */
    public String type(int position) {
        return file.className(first + offsets[position] + 1);
    }

    /** The local variable of a load, a store or an increment, and else -1. */
    public int local(int position) {
        int opcode = opcode(position);
        boolean hasOne =
                (opcode >= ILOAD && opcode <= ALOAD) || (opcode >= ISTORE && opcode <= ASTORE) || opcode == IINC;
        return hasOne ? Encoding.local(file, first + offsets[position]) : -1;
    }

    /** Null unless it pushes a constant {@code int}, or a {@code long}, which is cut to one. */
    public @Nullable Integer intPushed(int position) {
        int opcode = opcode(position);
        if (opcode >= ICONST_M1 && opcode <= ICONST_5) {
            return opcode - ICONST_0;
        } else if (opcode != BIPUSH && opcode != SIPUSH && opcode != LDC && opcode != Encoding.LDC2_W) {
            return null;
        }
        int at = first + offsets[position] + 1;
        boolean narrow = offsets[position + 1] - offsets[position] == 2;
        if (opcode >= LDC) {
            return file.intConstant(narrow ? file.u1(at) : file.u2(at));
        }
        return narrow ? (int) file.bytes[at] : (int) (short) file.u2(at);
    }

    /** Innermost first. */
    public List<Handler> handlers() {
        List<Handler> handlers = new ArrayList<>();
        int table = first + offsets[size];
        for (int left = file.u2(table), at = table + 2; left > 0; left--, at += 8) {
            handlers.add(new Handler(file.u2(at), file.u2(at + 2), file.u2(at + 4), file.className(at + 6)));
        }
        return handlers;
    }

    /** Those that cover an instruction. */
    public List<Handler> handlersAround(int position) {
        List<Handler> around = new ArrayList<>();
        for (Handler handler : handlers()) {
            if (handler.covers(offsets[position])) {
                around.add(handler);
            }
        }
        return around;
    }
}
