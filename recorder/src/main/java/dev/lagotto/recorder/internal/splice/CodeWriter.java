package dev.lagotto.recorder.internal.splice;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Code.Handler;
import dev.lagotto.introspection.internal.classfile.Encoding;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import dev.lagotto.recorder.internal.splice.MethodPatch.Catch;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** Writes the {@code Code} attribute of a patched method, with each offset in it moved. */
final class CodeWriter implements Opcodes {
    private final MethodPatch patch;
    private final Code code;
    private final ClassFile file;
    private final Constants constants;
    private final Bytes out;

    /** By old offset: where the instruction now starts, with what was inserted before it. */
    private final int[] moved;
    /** Where each added handler starts, and where they end. */
    private final int[] catchStarts;

    private int maxStack;
    private int maxLocals;

    CodeWriter(MethodPatch patch, Constants constants, Bytes out) {
        this.patch = patch;
        this.code = patch.code;
        this.file = code.method.file;
        this.constants = constants;
        this.out = out;
        this.moved = new int[code.offset(code.size) + 1];
        this.catchStarts = new int[patch.catches.size() + 1];
        this.maxStack = code.maxStack();
        this.maxLocals = code.maxLocals();
    }

    void write() {
        int length = layOut();
        requireRoom(length <= Character.MAX_VALUE);
        out.u2(maxStack).u2(maxLocals).u4(length);
        instructions();
        handlers();
        int count = out.size();
        out.u2(0);
        // Nothing reads other attributes of code while a class runs.
        out.setU2(
                count,
                frames()
                        + table("LineNumberTable", 4)
                        + table("LocalVariableTable", 10)
                        + table("LocalVariableTypeTable", 10));
    }

    /** Gives the length of the code. */
    private int layOut() {
        int offset = makeRoom(patch.entry, 0);
        for (int position = 0; position < code.size; position++) {
            moved[code.offset(position)] = offset;
            Snippet inserted = patch.inserted[position];
            if (inserted != null) {
                offset += makeRoom(inserted, code.stackDepth(position));
            }
            int from = code.offset(position);
            if (code.isSwitch(position)) {
                offset = Encoding.switchTable(offset);
                from = Encoding.switchTable(from);
            }
            offset += inserted != null && patch.removed.get(position) ? 0 : code.offset(position + 1) - from;
        }
        moved[moved.length - 1] = offset;
        catchStarts[0] = offset;
        for (int i = 0; i < patch.catches.size(); i++) {
            catchStarts[i + 1] = catchStarts[i] + makeRoom(patch.catches.get(i).code(), 1);
        }
        return lastHandlerStart() + (patch.lastHandler == null ? 0 : makeRoom(patch.lastHandler, 1));
    }

    private int lastHandlerStart() {
        return catchStarts[patch.catches.size()];
    }

    /** A compiled frame reserves room for the deepest stack that its method declares, so that is kept exact. */
    private int makeRoom(Snippet snippet, int depth) {
        maxStack = Math.max(maxStack, depth + snippet.deepest);
        maxLocals = Math.max(maxLocals, snippet.locals);
        return snippet.code.size();
    }

    private void instructions() {
        int first = out.size();
        out.copy(patch.entry.code);
        int copied = 0;
        for (int position = 0; position < code.size; position++) {
            Snippet inserted = patch.inserted[position];
            if (inserted != null) {
                copy(copied, position).copy(inserted.code);
                copied = patch.removed.get(position) ? position + 1 : position;
            }
            if (code.mayJump(position)) {
                jump(position, copy(copied, position).size() - first);
                copied = position + 1;
            }
        }
        copy(copied, code.size);
        for (Catch added : patch.catches) {
            out.copy(added.code().code);
        }
        if (patch.lastHandler != null) {
            out.copy(patch.lastHandler.code);
        }
    }

    private Bytes copy(int from, int to) {
        return out.copy(file.bytes, code.first + code.offset(from), code.first + code.offset(to));
    }

    private void jump(int position, int offset) {
        int[] targets = code.jumps(position);
        int from = code.first + code.offset(position);
        int to = code.first + code.offset(position + 1);
        out.u1(file.u1(from));
        if (code.isSwitch(position)) {
            for (int padding = Encoding.switchTable(offset) - offset - 1; padding > 0; padding--) {
                out.u1(0);
            }
            int table = out.size();
            out.copy(file.bytes, code.first + Encoding.switchTable(code.offset(position)), to);
            for (int i = 0; i < targets.length; i++) {
                out.setU4(table + Encoding.switchEntry(code.opcode(position), i), start(targets[i]) - offset);
            }
        } else if (file.u1(from) == Encoding.GOTO_W) {
            out.u4(start(targets[0]) - offset);
        } else {
            int distance = start(targets[0]) - offset;
            requireRoom(distance == (short) distance);
            out.u2(distance);
        }
    }

    private void handlers() {
        List<Handler> all = new ArrayList<>();
        for (int i = 0; i < patch.catches.size(); i++) {
            Catch added = patch.catches.get(i);
            for (String exception : added.exceptions()) {
                all.add(new Handler(
                        instructionStart(added.position()), start(added.position() + 1), catchStarts[i], exception));
            }
            for (Handler around : code.handlersAround(added.position())) {
                all.add(new Handler(catchStarts[i], catchStarts[i + 1], moved[around.target()], around.type()));
            }
        }
        for (Handler own : code.handlers()) {
            all.add(new Handler(moved[own.from()], moved[own.to()], moved[own.target()], own.type()));
        }
        if (patch.lastHandler != null) {
            all.add(new Handler(moved[0], lastHandlerStart(), lastHandlerStart(), null));
        }
        out.u2(all.size());
        for (Handler handler : all) {
            String type = handler.type();
            out.u2(handler.from()).u2(handler.to()).u2(handler.target()).u2(type == null ? 0 : constants.type(type));
        }
    }

    /** Gives the number of attributes written. */
    private int frames() {
        Frames frames = new Frames(patch, constants);
        List<Frame> all = frames.own();
        if (all.isEmpty() && patch.lastHandler == null) {
            return 0;
        }
        List<Integer> offsets = new ArrayList<>();
        for (Frame frame : all) {
            offsets.add(moved[frame.offset]);
        }
        for (int i = 0; i < patch.catches.size(); i++) {
            all.add(frames.of(patch.catches.get(i)));
            offsets.add(catchStarts[i]);
        }
        if (patch.lastHandler != null) {
            all.add(frames.ofLastHandler());
            offsets.add(lastHandlerStart());
        }
        int start = out.u2(constants.text(Frames.ATTRIBUTE)).u4(0).size();
        out.u2(all.size());
        for (int i = 0; i < all.size(); i++) {
            all.get(i).write(out, offsets.get(i) - (i == 0 ? 0 : offsets.get(i - 1) + 1), this);
        }
        out.setU4(start - 4, out.size() - start);
        return 1;
    }

    /** Each entry starts with an offset, and that of a variable goes on with a length. */
    private int table(String name, int entrySize) {
        int table = code.attribute(name);
        if (table == 0) {
            return 0;
        }
        int end = table + 2 + entrySize * file.u2(table);
        int shift = out.copy(file.bytes, table - 6, end).size() - end;
        for (int at = table + 2; at < end; at += entrySize) {
            int from = file.u2(at);
            out.setU2(at + shift, moved[from]);
            if (entrySize > 4) {
                out.setU2(at + shift + 2, moved[from + file.u2(at + 2)] - moved[from]);
            }
        }
        return 1;
    }

    private int start(int position) {
        return moved[code.offset(position)];
    }

    private int instructionStart(int position) {
        Snippet inserted = patch.inserted[position];
        return start(position) + (inserted == null ? 0 : inserted.code.size());
    }

    /** Where the very instruction is that was at an offset. */
    int instructionAt(int offset) {
        return instructionStart(code.positionAt(offset));
    }

    private void requireRoom(boolean fits) {
        if (!fits) {
            throw new UnrecognisedCodeException("its method " + code.method.name() + " is too large for probes");
        }
    }
}
