package dev.lagotto.verifier.internal.node;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.frame.FrameSlotKind;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ControlFlowException;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.catalog.Members;
import dev.lagotto.verifier.internal.input.Given;
import dev.lagotto.verifier.internal.outcome.Capture;
import dev.lagotto.verifier.internal.outcome.Content;
import dev.lagotto.verifier.internal.outcome.Content.Raw;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Effect;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.outcome.Outcome.Returned;
import dev.lagotto.verifier.internal.outcome.Outcome.Thrown;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.graalvm.polyglot.PolyglotException;
import org.jspecify.annotations.Nullable;

/** Makes a call, and captures its outcome. */
public final class CallOutcomes {
    private final Settings settings;
    private final Capture capture;

    /** What a call returns if its frame is part of its outcome. */
    record InFrame(@Nullable Object result, VirtualFrame frame) {}

    CallOutcomes(Settings settings, Capture capture) {
        this.settings = settings;
        this.capture = capture;
    }

    /** The outcome, with what became of those arguments that were made for this call. It has no observation yet. */
    public Outcome of(Call call, Object receiver, @Nullable Object[] given, @Nullable Object[] arguments) {
        Object result = null;
        Throwable thrown = null;
        try {
            result = call.apply(receiver, arguments);
        } catch (UnexpectedResultException e) {
            result = e.getResult();
        } catch (Throwable e) {
            passOnIfFatal(e);
            if (!isExpected(e)) {
                return Crash.of(e);
            }
            thrown = e;
        }
        try {
            List<Effect> effects =
                    given == arguments || settings.ignoresArguments ? List.of() : effects(given, arguments);
            return thrown != null ? thrown(thrown, effects) : returned(result, effects);
        } catch (RuntimeException | AssertionError e) {
            passOnIfFatal(e);
            return Crash.of(e);
        }
    }

    void ignore(Call call, Object receiver, @Nullable Object[] arguments) {
        try {
            call.apply(receiver, arguments);
        } catch (Throwable e) {
            passOnIfFatal(e);
        }
        dropObservations();
    }

    Outcome observed(Outcome outcome) {
        if (settings.observers.isEmpty()) {
            return outcome;
        }
        List<Effect> effects = new ArrayList<>(outcome.effects());
        for (int i = 0; i < settings.observers.size(); i++) {
            String name = settings.observers.size() == 1 ? "the observation" : "observation " + (i + 1);
            effects.add(new Effect(Effect.Kind.OBSERVATION, name, capture.of(observe(i))));
        }
        return outcome.with(effects);
    }

    /** Empties the user's logs of what belongs to no call's outcome. */
    public void dropObservations() {
        for (int i = 0; i < settings.observers.size(); i++) {
            observe(i);
        }
    }

    private @Nullable Object observe(int observer) {
        try {
            return settings.observers.get(observer).get();
        } catch (RuntimeException e) {
            throw new MisuseException(
                    "The function given to observing threw " + e + ". It must return a value at any time.", e);
        }
    }

    /** Truffle cancels a context with a ThreadDeath. */
    private static void passOnIfFatal(Throwable e) {
        if (e instanceof OutOfMemoryError || e instanceof ThreadDeath || e instanceof MisuseException) {
            throw Members.unchecked(e);
        }
    }

    private boolean isExpected(Throwable e) {
        boolean expected = (e instanceof Exception && !(e instanceof RuntimeException))
                || e instanceof AbstractTruffleException
                || e instanceof ControlFlowException
                || (e instanceof PolyglotException polyglot && !polyglot.isInternalError());
        for (Class<? extends Throwable> allowed : settings.allowedExceptions) {
            expected |= allowed.isInstance(e);
        }
        return expected;
    }

    private List<Effect> effects(@Nullable Object[] given, @Nullable Object[] arguments) {
        List<Effect> effects = new ArrayList<>();
        for (int i = 0; i < given.length; i++) {
            if (Given.isFresh(given[i])) {
                effects.add(new Effect(Effect.Kind.ARGUMENT, "argument " + i, capture.of(arguments[i])));
            }
        }
        return effects;
    }

    private Outcome returned(@Nullable Object result, List<Effect> effects) {
        if (result instanceof InFrame framed) {
            List<Effect> all = new ArrayList<>(effects);
            all.add(new Effect(Effect.Kind.FRAME, "the frame", slots(framed.frame)));
            return returned(framed.result, all);
        }
        return new Returned(
                settings.comparison == null || result == null ? capture.of(result) : new Raw(result), effects);
    }

    private Content slots(VirtualFrame frame) {
        List<@Nullable Object> slots = new ArrayList<>(0);
        for (int slot = 0; slot < frame.getFrameDescriptor().getNumberOfSlots(); slot++) {
            boolean readable = frame.getTag(slot) != FrameSlotKind.Illegal.tag && !frame.isStatic(slot);
            Object value = readable ? frame.getValue(slot) : null;
            if (value != null) {
                slots.addAll(Collections.nCopies(slot - slots.size(), null));
                slots.add(value);
            }
        }
        return slots.isEmpty() ? Content.NULL : capture.of(slots.toArray());
    }

    /** The JVM drops the message of an exception of its own once hot code throws it, along with the stack trace. */
    private Outcome thrown(Throwable e, List<Effect> effects) {
        boolean isJvms = e instanceof NullPointerException
                || e instanceof ArithmeticException
                || e instanceof ArrayIndexOutOfBoundsException
                || e instanceof ArrayStoreException
                || e instanceof ClassCastException;
        Content message = Content.NULL;
        if (!settings.ignoresMessages && !isJvms) {
            message = capture.of(e instanceof ControlFlowException ? e : e.getMessage());
        }
        return new Thrown(e.getClass().getName(), Capture.guestType(e), message, effects);
    }
}
