package dev.lagotto.instructions;

import com.oracle.truffle.api.bytecode.BytecodeNode;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.internal.io.SourceNames;
import dev.lagotto.recorder.internal.scope.ThreadState;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What one thread runs during one test. Only that thread counts here, so plain increments are exact. */
final class Stint {
    private record Place(String root, String source) {}

    private static final class Code extends WeakReference<BytecodeNode> {
        final long[] counts;

        Code(@Nullable BytecodeNode bytecode, long[] counts) {
            super(bytecode);
            this.counts = counts;
        }
    }

    private final WeakReference<Thread> thread = new WeakReference<>(Thread.currentThread());
    private final String threadName = Thread.currentThread().getName();
    private final ThreadState state;
    private final String test;
    private final int instructions;
    private final Map<Place, long[]> byPlace = new ConcurrentHashMap<>();
    private final Map<BytecodeNode, Code> byNode = new WeakHashMap<>();
    private Code last = new Code(null, new long[0]);

    Stint(ThreadState state, int instructions) {
        this.state = state;
        this.test = state.test();
        this.instructions = instructions;
    }

    boolean isOfCurrentThread() {
        return thread.refersTo(Thread.currentThread());
    }

    /** Only the stint's own thread may ask. */
    boolean isOver() {
        return !test.equals(state.test());
    }

    boolean threadHasEnded() {
        Thread owner = thread.get();
        return owner == null || !owner.isAlive();
    }

    long[] countsOf(BytecodeNode bytecode) {
        if (!last.refersTo(bytecode)) {
            last = byNode.computeIfAbsent(bytecode, this::newCode);
        }
        return last.counts;
    }

    void addTo(Map<Origin, Long> sum, String interpreter, String[] names) {
        byPlace.forEach((place, counts) -> {
            for (int code = 0; code < counts.length; code++) {
                if (counts[code] != 0) {
                    Origin origin = new Origin(interpreter, names[code], place.root, place.source, threadName, test);
                    sum.merge(origin, counts[code], Long::sum);
                }
            }
        });
    }

    /** Frees the cells, which the thread may still hold. */
    void clear() {
        byPlace.clear();
    }

    private Code newCode(BytecodeNode bytecode) {
        return new Code(bytecode, byPlace.computeIfAbsent(place(bytecode), place -> new long[instructions]));
    }

    private static Place place(BytecodeNode bytecode) {
        RootNode root = bytecode.getRootNode();
        SourceSection section = root.getSourceSection();
        return new Place(
                Objects.requireNonNullElse(root.getName(), ""),
                section == null
                        ? ""
                        : SourceNames.relative(
                                section.getSource().getPath(),
                                section.getSource().getName()));
    }
}
