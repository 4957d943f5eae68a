package dev.lagotto.recorder.internal.splice;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import java.util.ArrayList;
import java.util.List;

/** An entry of a {@code StackMapTable}. A type in it is its tag, and above that its class or the offset of its {@code new}. */
final class Frame {
    // The kinds that can state any distance. Those next to SAME drop or add that many locals.
    private static final int ONE_OPERAND = 247;
    private static final int SAME = 251;
    private static final int FULL = 255;

    static final int OBJECT = 7;
    private static final int UNINITIALIZED = 8;

    final int offset;
    final List<Integer> stack = new ArrayList<>(0);

    private final int kind;
    private final List<Integer> locals = new ArrayList<>(0);

    private Frame(int offset, int kind) {
        this.offset = offset;
        this.kind = kind;
    }

    static List<Frame> readAll(ClassFile file, int table) {
        List<Frame> frames = new ArrayList<>(file.u2(table));
        for (int left = file.u2(table), at = table + 2, offset = -1; left > 0; left--) {
            int kind = file.u1(at);
            offset += 1 + (kind < 128 ? kind % 64 : file.u2(at + 1));
            at += kind < 128 ? 1 : 3;
            Frame frame = new Frame(offset, kind < 64 ? SAME : kind < 128 ? ONE_OPERAND : kind);
            if (kind == FULL) {
                at = readTypes(file, at + 2, file.u2(at), frame.locals);
                at = readTypes(file, at + 2, file.u2(at), frame.stack);
            } else if (frame.kind == ONE_OPERAND) {
                at = readTypes(file, at, 1, frame.stack);
            } else {
                at = readTypes(file, at, frame.kind - SAME, frame.locals);
            }
            frames.add(frame);
        }
        return frames;
    }

    private static int readTypes(ClassFile file, int start, int count, List<Integer> types) {
        int at = start;
        for (int i = 0; i < count; i++) {
            int tag = file.u1(at);
            types.add(tag < OBJECT ? tag : tag | file.u2(at + 1) << 8);
            at += tag < OBJECT ? 1 : 3;
        }
        return at;
    }

    static Frame full(int offset, List<Integer> locals, List<Integer> stack) {
        Frame frame = new Frame(offset, FULL);
        frame.locals.addAll(locals);
        frame.stack.addAll(stack);
        return frame;
    }

    /** Turns the locals of the frame before it into its own. */
    void applyTo(List<Integer> earlier) {
        int dropped = kind == FULL ? earlier.size() : kind == ONE_OPERAND ? 0 : Math.max(SAME - kind, 0);
        earlier.subList(earlier.size() - dropped, earlier.size()).clear();
        earlier.addAll(locals);
    }

    void write(Bytes out, int distance, CodeWriter moves) {
        out.u1(kind).u2(distance);
        writeTypes(out, locals, moves);
        writeTypes(out, stack, moves);
    }

    private void writeTypes(Bytes out, List<Integer> types, CodeWriter moves) {
        if (kind == FULL) {
            out.u2(types.size());
        }
        for (int i = 0; i < types.size(); i++) {
            int type = types.get(i);
            int tag = type & 0xFF;
            out.u1(tag);
            if (tag >= OBJECT) {
                out.u2(tag == UNINITIALIZED ? moves.instructionAt(type >> 8) : type >> 8);
            }
        }
    }
}
