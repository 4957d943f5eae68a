package dev.lagotto.junit;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.introspection.MisuseException;
import java.util.List;
import java.util.Objects;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.jspecify.annotations.Nullable;

/** A {@link ContextUnderTest}. */
final class WatchedContext {
    final Slot slot;
    private final boolean isEntered;
    private final @Nullable Context owned;

    private WatchedContext(Slot slot, boolean isEntered, @Nullable Context owned) {
        this.slot = slot;
        this.isEntered = isEntered;
        this.owned = owned;
    }

    static WatchedContext fill(Slot slot, List<Object> testInstances) {
        ContextUnderTest annotation = Objects.requireNonNull(slot.declared.context);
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
        WatchedContext watched = new WatchedContext(slot, annotation.enter(), made);
        try {
            slot.fill(made);
            for (String language : annotation.value()) {
                watched.get().initialize(language);
            }
        } catch (RuntimeException e) {
            watched.close();
            throw e;
        }
        return watched;
    }

    /** The same context, for a test that must not close it. */
    WatchedContext borrow() {
        return new WatchedContext(slot, isEntered, null);
    }

    Context get() {
        return (Context) Arguments.required(slot.get(), "the @ContextUnderTest " + slot.name());
    }

    boolean isEntered() {
        return isEntered;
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
