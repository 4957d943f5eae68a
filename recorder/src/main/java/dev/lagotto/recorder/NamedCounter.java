package dev.lagotto.recorder;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.data.CounterId;
import dev.lagotto.recorder.internal.counters.CounterCells;

/** A record, so that the JIT folds its fields when the counter is a constant. */
record NamedCounter(CounterId id, CounterCells cells) implements Counter {
    @Override
    public void increment() {
        cells.add(1);
    }

    @Override
    public void add(long amount) {
        if (amount < 0) {
            throw negative(amount);
        }
        cells.add(amount);
    }

    @TruffleBoundary
    private MisuseException negative(long amount) {
        return new MisuseException("Cannot add " + amount + " to " + this + "; count decreases in a second counter");
    }

    @Override
    public String toString() {
        return id.group() + "/" + id.name();
    }
}
