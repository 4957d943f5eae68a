package dev.lagotto.recorder.internal.splice;

import dev.lagotto.introspection.internal.classfile.Code;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes to one method. Positions are those of the code as it was. */
public final class MethodPatch {
    /** A handler that is added at the end of the method, for the instruction at a position. */
    record Catch(int position, List<String> exceptions, List<String> locals, Snippet code) {}

    public final Code code;

    /** What runs once, before all else. */
    public final Snippet entry;

    final @Nullable Snippet[] inserted;
    final BitSet removed = new BitSet(0);
    final List<Catch> catches = new ArrayList<>(0);
    List<String> keptLocals = List.of();

    @Nullable
    Snippet lastHandler;

    private final Constants constants;

    MethodPatch(Code code, Constants constants) {
        this.code = code;
        this.constants = constants;
        this.entry = new Snippet(constants);
        this.inserted = new Snippet[code.size];
    }

    /** What runs before an instruction, also after a jump to it. A second call gives the same snippet to add to. */
    public Snippet before(int position) {
        Snippet snippet = inserted[position];
        if (snippet == null) {
            snippet = new Snippet(constants);
            inserted[position] = snippet;
        }
        return snippet;
    }

    /** What runs after an instruction that goes on to the next, and not after a jump to that. Ask for it last. */
    public Snippet after(int position) {
        return insteadOf(position).copy(code, position);
    }

    /** What runs in place of an instruction that does not jump. */
    public Snippet insteadOf(int position) {
        removed.set(position);
        return before(position);
    }

    /**
     * What runs when an instruction in a try block throws one of some exceptions, with that on the stack. It must end
     * by throwing, and the instruction's own handlers then go on.
     *
     * @param locals the descriptors of the locals that it reads, which follow those of the method
     */
    public Snippet catching(int position, List<String> exceptions, List<String> locals) {
        Snippet handler = new Snippet(constants);
        catches.add(new Catch(position, exceptions, locals, handler));
        return handler;
    }

    /**
     * What runs when an exception leaves the method, with that on the stack. It must end by throwing.
     *
     * @param locals the descriptors of locals that follow those of the method. {@link #entry} sets them, and any
     *     snippet may read them.
     */
    public Snippet catchingAll(List<String> locals) {
        keptLocals = locals;
        lastHandler = new Snippet(constants);
        return lastHandler;
    }
}
