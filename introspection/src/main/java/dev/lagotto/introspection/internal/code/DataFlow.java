package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Code.Handler;
import dev.lagotto.introspection.internal.classfile.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Follows values of type {@code V} through one method until nothing changes, and notes the operands of each instruction
 * and the {@link Facts} that hold there. A subclass says what the values are.
 */
abstract class DataFlow<V> implements Opcodes {
    final Code code;

    private final List<Handler> handlers;
    private final BitSet pending = new BitSet();
    /** By position: what holds where paths join. */
    private final Map<Integer, Frame> joins = new HashMap<>();

    private final @Nullable Object[] operands;
    private final @Nullable Facts[] facts;

    DataFlow(Code code) {
        this.code = code;
        this.handlers = code.handlers();
        this.operands = new Object[code.size];
        this.facts = new Facts[code.size];
    }

    /** What an instruction makes of its operands; also what it stores, and what a load makes of its local. */
    abstract V result(int position, int opcode, List<V> operands);

    abstract V merge(V old, V incoming);

    abstract V exception();

    /** What holds after a branch. */
    Facts afterBranch(Facts before, int opcode, V tested, boolean jumped) {
        return before;
    }

    /** Takes the receiver, if there is one, and a value for each parameter. */
    final void follow(List<V> arguments, Facts onEntry) {
        Frame entry = new Frame(new Object[code.maxLocals() + code.maxStack()], code.maxLocals(), onEntry);
        List<String> types = code.method.parameterTypes();
        for (int i = 0, local = 0, first = arguments.size() - types.size(); i < arguments.size(); i++) {
            entry.slots[local] = arguments.get(i);
            local += i < first ? 1 : Reference.size(types.get(i - first));
        }
        join(0, entry);
        // In the order of the code, so that all arms of a conditional arrive before what follows it.
        for (int start = 0; start >= 0; start = pending.nextSetBit(0)) {
            pending.clear(start);
            followFrom(start, Objects.requireNonNull(joins.get(start)).copy());
        }
    }

    final boolean reaches(int position) {
        return facts[position] != null;
    }

    final Facts facts(int position) {
        return Objects.requireNonNull(facts[position]);
    }

    /** In the order pushed. */
    @SuppressWarnings("unchecked")
    final List<V> operands(int position) {
        return (List<V>) Objects.requireNonNull(operands[position]);
    }

    private void followFrom(int start, Frame frame) {
        boolean changed = true;
        for (int position = start; position == start || !code.isTarget(position); position++) {
            if (!handlers.isEmpty()) {
                joinHandlers(code.offset(position), frame, changed);
            }
            int opcode = code.opcode(position);
            facts[position] = frame.facts;
            execute(position, opcode, frame);
            Facts before = frame.facts;
            for (int target : code.jumps(position)) {
                frame.facts = code.isBranch(position)
                        ? afterBranch(before, opcode, operands(position).get(0), true)
                        : before;
                join(target, frame);
            }
            if (code.isBranch(position)) {
                frame.facts = afterBranch(before, opcode, operands(position).get(0), false);
            } else if (!code.goesOn(position)) {
                return;
            }
            changed = opcode >= ISTORE && (opcode <= ASTORE || opcode == IINC);
            if (code.isTarget(position + 1)) {
                join(position + 1, frame);
            }
        }
    }

    private void joinHandlers(int offset, Frame frame, boolean changed) {
        for (Handler handler : handlers) {
            if (handler.covers(offset) && (changed || offset == handler.from())) {
                Frame thrown = frame.copy();
                thrown.top = code.maxLocals();
                thrown.push(exception(), 1);
                join(code.positionAt(handler.target()), thrown);
            }
        }
    }

    private void execute(int position, int opcode, Frame frame) {
        int taken = code.slotsTaken(position);
        int given = code.slotsGiven(position);
        if (opcode >= DUP && opcode <= SWAP) {
            frame.shuffle(taken, given);
            return;
        }
        int local = code.local(position);
        boolean stores = local >= 0 && given == 0;
        List<V> values = local >= 0 && taken == 0 ? frame.values(local, 1) : frame.pop(taken);
        operands[position] = values;
        if (stores) {
            Arrays.fill(frame.slots, local, local + taken, null);
            frame.slots[local] = result(position, opcode, values);
        } else if (given > 0) {
            frame.push(result(position, opcode, values), given);
        }
    }

    private void join(int position, Frame incoming) {
        Frame known = joins.get(position);
        if (known == null) {
            joins.put(position, incoming.copy());
        }
        if (known == null || known.absorb(incoming)) {
            pending.set(position);
        }
    }

    /** The locals, then the stack. A slot is null if it holds no value, as the second of a {@code long} does. */
    private final class Frame {
        final @Nullable Object[] slots;
        int top;
        Facts facts;

        Frame(@Nullable Object[] slots, int top, Facts facts) {
            this.slots = slots;
            this.top = top;
            this.facts = facts;
        }

        Frame copy() {
            return new Frame(slots.clone(), top, facts);
        }

        void push(V value, int size) {
            slots[top + size - 1] = null;
            slots[top] = value;
            top += size;
        }

        List<V> pop(int count) {
            top -= count;
            return values(top, count);
        }

        @SuppressWarnings("unchecked")
        List<V> values(int first, int count) {
            List<V> values = new ArrayList<>(count);
            for (int i = first; i < first + count; i++) {
                if (slots[i] != null) {
                    values.add((V) slots[i]);
                }
            }
            return values;
        }

        /** Each {@code dup} copies the top slots to below those that it takes. A {@code swap} moves the top one there. */
        void shuffle(int taken, int given) {
            int moved = Math.max(given - taken, 1);
            @Nullable Object[] before = Arrays.copyOfRange(slots, top - taken, top);
            System.arraycopy(before, taken - moved, slots, top - taken, moved);
            System.arraycopy(before, 0, slots, top - taken + moved, given - moved);
            top += given - taken;
        }

        /** Whether that changed this frame. */
        @SuppressWarnings({"unchecked", "ReferenceEquality"})
        boolean absorb(Frame other) {
            Facts before = facts;
            facts = facts.sharedWith(other.facts);
            boolean changed = facts != before;
            for (int i = 0; i < top; i++) {
                Object old = slots[i];
                Object incoming = other.slots[i];
                if (old != null && old != incoming) {
                    slots[i] = incoming == null ? null : merge((V) old, (V) incoming);
                    changed |= !old.equals(slots[i]);
                }
            }
            return changed;
        }
    }
}
