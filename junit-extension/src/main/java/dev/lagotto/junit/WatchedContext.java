package dev.lagotto.junit;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.introspection.HeldProgram;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.TreeSnapshot;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.jspecify.annotations.Nullable;

/** A {@link ContextUnderTest}. */
final class WatchedContext {
    /** On the module path, a refusal searches every module for its advice: too slow to repeat for each test. */
    private static final boolean CAN_HOLD =
            Context.class.getModule().isOpen(Context.class.getPackageName(), TreeSnapshot.class.getModule());

    final Slot slot;
    private final ContextUnderTest annotation;
    private final @Nullable Context owned;
    private final List<HeldProgram> holds = new ArrayList<>();
    private @Nullable Object lastHeld;

    private WatchedContext(Slot slot, ContextUnderTest annotation, @Nullable Context owned) {
        this.slot = slot;
        this.annotation = annotation;
        this.owned = owned;
    }

    static WatchedContext fill(Slot slot, ContextUnderTest annotation, List<Object> testInstances) {
        if (slot.type() != Context.class) {
            throw new MisuseException("@ContextUnderTest is on a " + slot.type().getName()
                    + "; put it on an org.graalvm.polyglot.Context");
        }
        Context made = null;
        if (slot.needsValue()) {
            made = annotation.factory().isEmpty()
                    ? Context.create()
                    : (Context) NamedFactory.call(annotation.factory(), Context.class, testInstances);
        }
        WatchedContext watched = new WatchedContext(slot, annotation, made);
        try {
            slot.fill(made);
            slot.refuseUnused(annotation.factory());
            watched.holdProgram();
            for (String language : annotation.value()) {
                watched.get().initialize(language);
            }
        } catch (RuntimeException e) {
            watched.close();
            throw e;
        }
        return watched;
    }

    /** Keeps what runs in the context that the slot has now, until the test ends. */
    @SuppressWarnings("ReferenceEquality")
    void holdProgram() {
        if (annotation.hold() && CAN_HOLD && slot.get() instanceof Context context && context != lastHeld) {
            lastHeld = context;
            try {
                holds.add(TreeSnapshot.hold(context));
            } catch (MisuseException unreadable) {
                // A test that asks for a snapshot of this engine is told the same. Others lose nothing.
            }
        }
    }

    /** The same context, for a test that must not close it. */
    WatchedContext borrow() {
        return new WatchedContext(slot, annotation, null);
    }

    Context get() {
        return (Context) Arguments.required(slot.get(), "the @ContextUnderTest " + slot.name());
    }

    boolean isEntered() {
        return annotation.enter();
    }

    /** Null if the test has closed the context already. */
    @Nullable
    Entered enter() {
        Context context = get();
        try {
            context.enter();
        } catch (IllegalStateException e) {
            // A context cannot be asked whether it is closed.
            if (!String.valueOf(e.getMessage()).contains("closed")) {
                throw e;
            }
            return null;
        } catch (PolyglotException e) {
            rethrowUnlessEnded(e);
            return null;
        }
        return new Entered(context);
    }

    void close() {
        for (HeldProgram hold : holds) {
            hold.close();
        }
        if (owned == null) {
            return;
        }
        try {
            owned.close();
        } catch (IllegalStateException stillRunning) {
            // The thread of a test that timed out is still in guest code.
            owned.close(true);
        } catch (PolyglotException e) {
            rethrowUnlessEnded(e);
        }
    }

    /** A context that the test cancelled, or whose program exited, says so again whenever it is touched. */
    private static void rethrowUnlessEnded(PolyglotException e) {
        if (!e.isCancelled() && !e.isExit()) {
            throw e;
        }
    }

    record Entered(Context context) implements AutoCloseable {
        @Override
        public void close() {
            try {
                context.leave();
            } catch (PolyglotException e) {
                rethrowUnlessEnded(e);
            }
        }
    }
}
