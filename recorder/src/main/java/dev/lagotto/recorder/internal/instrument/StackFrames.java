package dev.lagotto.recorder.internal.instrument;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FrameNode;

/** Expanded stack map frames for code that keeps values in locals after the method's own. */
final class StackFrames implements Opcodes {
    private StackFrames() {}

    static List<Object> withLocals(List<Object> own, int firstAdded, Object... added) {
        List<Object> locals = new ArrayList<>(own);
        int used = 0;
        for (Object local : own) {
            used += LONG.equals(local) || DOUBLE.equals(local) ? 2 : 1;
        }
        for (; used < firstAdded; used++) {
            locals.add(TOP);
        }
        locals.addAll(List.of(added));
        return locals;
    }

    static FrameNode ofHandler(List<Object> locals) {
        return new FrameNode(F_NEW, locals.size(), locals.toArray(), 1, new Object[] {"java/lang/Throwable"});
    }
}
