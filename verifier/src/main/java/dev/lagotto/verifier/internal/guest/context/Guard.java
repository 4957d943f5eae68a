package dev.lagotto.verifier.internal.guest.context;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.internal.watch.Halt;
import dev.lagotto.verifier.internal.watch.Lane;
import dev.lagotto.verifier.internal.watch.Watchdog;
import java.time.Duration;
import java.util.function.Function;

/** Runs guest code under a watchdog, and turns a call that it halts into the loss of one input. */
public final class Guard {
    private Guard() {}

    /**
     * Runs the work on a thread of its own.
     *
     * @throws Abandoned if an input hangs, exits or takes the heap
     * @throws MisuseException if something does that before any call
     */
    public static <R> R run(Duration timeForACall, Function<Lane, R> work) {
        Watchdog watchdog = Watchdog.metered(timeForACall);
        Lane lane = watchdog.lane();
        try {
            return watchdog.run(() -> work.apply(lane));
        } catch (Halt halt) {
            if (halt.activity() instanceof Sandbox.Work call && call.input() != Sandbox.START_UP) {
                throw new Abandoned(call.input(), halt.reason(), true);
            }
            throw new MisuseException(
                    "Nothing can be verified, since " + halt.activity().describe() + " " + halt.reason() + ".", halt);
        }
    }
}
