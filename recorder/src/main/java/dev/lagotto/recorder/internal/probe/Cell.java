package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.lagotto.recorder.internal.keys.Call;
import dev.lagotto.recorder.internal.keys.Key;
import dev.lagotto.recorder.internal.scope.Instance;
import dev.lagotto.recorder.internal.scope.Lane;
import dev.lagotto.recorder.internal.scope.Scopes;
import java.lang.invoke.VarHandle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How often one thread called one specialization of one node with one list of argument types. Only that thread writes
 * the count, so it is exact without atomics. All but the count is written under {@link Scopes#LOCK}.
 */
public class Cell {
    /** No thread has this id. */
    public static final int NOBODY = 0;

    /** The {@link Call} that it counts. */
    @CompilationFinal
    int call = -1;

    @CompilationFinal
    public Key key;

    public Instance instance;
    /** The thread that may count here now. */
    public int owner;

    public long count;
    /** Whom the count is for. Once that is settled, the cell waits for the same thread's next lane. */
    public Lane lane;
    /** Most respecializations come with a new cell, and so need no object of their own. */
    public boolean respecialized;

    /** The next cell in its chain. See {@link Table}. */
    @CompilationFinal
    @Nullable
    Cell next;

    /** A blank one, which matches no call, so that its other fields are never read. */
    @SuppressWarnings("NullAway.Init")
    Cell() {}

    /** Happens once, before any other thread can see the cell. */
    void assign(Key ownKey, Instance ownInstance, Lane idle) {
        call = ownKey.call.number;
        key = ownKey;
        instance = ownInstance;
        lane = idle;
        VarHandle.releaseFence();
    }

    /** The calls of a plain node have no qualifier, which spares them a look at the key. */
    boolean isOf(int callNumber, int qualifier) {
        return call == callNumber && (qualifier == 0 || key.qualifier == qualifier);
    }

    static void addChain(@Nullable Cell first, List<Cell> cells) {
        for (Cell cell = first; cell != null; cell = cell.next) {
            cells.add(cell);
        }
    }

    /** A cell of a node that threads share. The padding keeps their counts on different cache lines. */
    @SuppressWarnings("unused")
    static final class Padded extends Cell {
        private long p0, p1, p2, p3, p4, p5, p6, p7, p8;
    }
}
