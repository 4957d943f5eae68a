package dev.lagotto.verifier.internal.guest.context;

import dev.lagotto.introspection.internal.reflect.Reflection;
import dev.lagotto.verifier.internal.outcome.Content;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Effect;
import dev.lagotto.verifier.internal.outcome.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** One call, in three steps that each run guest code: its arguments are made, it runs, and its outcome is read. */
public final class Call {
    /** Some languages turn these into errors of their own, with no mark that polyglot could see. */
    private static final Pattern EXHAUSTION =
            Pattern.compile("call stack size|[Ss]tack ?[Oo]verflow|RecursionError|MemoryError");

    private final Callee callee;
    private final Sandbox.Work work;
    private final Value[] arguments;
    private @Nullable Value target;
    private @Nullable Value result;
    private @Nullable PolyglotException error;
    private @Nullable String refusal;
    private String printed = "";

    Call(Callee callee, int input) {
        this.callee = callee;
        this.work = new Sandbox.Work(callee.sandbox.context(), input, () -> callee.inputs.call(input));
        Term[] terms = callee.inputs.lists().get(input);
        this.arguments = new Value[terms.length];
        attempt(() -> {
            target = callee.target != null
                    ? callee.target
                    : callee.sandbox.evaluate(callee.inputs.function().term());
            for (int i = 0; i < terms.length; i++) {
                arguments[i] = callee.sandbox.evaluate(terms[i]);
            }
        });
    }

    public Call run() {
        Value called = target;
        String member = callee.inputs.function().member();
        if (error == null && called != null) {
            callee.sandbox.printed.drain();
            attempt(() -> {
                try {
                    result = member == null
                            ? called.execute((Object[]) arguments)
                            : called.invokeMember(member, (Object[]) arguments);
                } catch (IllegalArgumentException | UnsupportedOperationException refused) {
                    // Polyglot's words for a wrong arity or type, which go on to list the values.
                    refusal = String.valueOf(refused.getMessage()).replaceFirst("(?s) when .*", "") + " for "
                            + arguments.length + " arguments";
                }
            });
            printed = callee.sandbox.printed.drain();
        }
        return this;
    }

    /** Whether it ended because the stack or the heap was too small. */
    public boolean isExhausted() {
        PolyglotException thrown = error;
        return thrown != null
                && (thrown.isResourceExhausted()
                        || EXHAUSTION.matcher(messageOf(thrown)).find());
    }

    /** The message of the error that it ended in, if any. */
    public @Nullable String complaint() {
        return error == null ? refusal : messageOf(error);
    }

    /** Reading an iterator uses it up, so ask once. */
    public Outcome outcome() {
        return callee.sandbox.watched(work, () -> {
            try {
                return read();
            } catch (PolyglotException e) {
                abandonIfFatal(e);
                return thrown(e, List.of());
            }
        });
    }

    private Outcome read() {
        List<Effect> effects = new ArrayList<>();
        if (callee.target == null && target != null) {
            effects.add(new Effect(Effect.Kind.ARGUMENT, "the receiver", Shown.of(target)));
        }
        for (int i = 0; i < arguments.length && arguments[i] != null; i++) {
            if (callee.inputs.lists().typeAt(work.input(), i).canChange()) {
                effects.add(new Effect(Effect.Kind.ARGUMENT, "argument " + (i + 1), Shown.of(arguments[i])));
            }
        }
        effects.add(new Effect(Effect.Kind.FRAME, Outcomes.OUTPUT, new Content.Text(printed)));
        if (error != null) {
            return thrown(error, effects);
        }
        return refusal != null
                ? new Outcome.Thrown("", "", new Content.Text(refusal), effects)
                : new Outcome.Returned(Shown.of(Objects.requireNonNull(result)), effects);
    }

    private void attempt(Runnable guestCode) {
        callee.sandbox.watched(work, () -> {
            try {
                guestCode.run();
            } catch (PolyglotException e) {
                abandonIfFatal(e);
                error = e;
            }
            return this;
        });
    }

    private void abandonIfFatal(PolyglotException e) {
        if (e.isExit()) {
            throw new Abandoned(work.input(), "exits", false);
        } else if (e.isCancelled() || e.isInterrupted()) {
            throw new Abandoned(work.input(), "was cancelled", false);
        } else if (e.isResourceExhausted() && original(e) instanceof OutOfMemoryError) {
            throw new Abandoned(work.input(), "exhausted the heap", false);
        }
    }

    private static Outcome thrown(PolyglotException e, List<Effect> effects) {
        return e.isInternalError() && !e.isResourceExhausted()
                ? Crash.of(original(e))
                : new Outcome.Thrown("", "", new Content.Text(messageOf(e)), effects);
    }

    private static String messageOf(PolyglotException e) {
        return Objects.toString(e.getMessage(), "an error");
    }

    /** Polyglot gives out only the text of an internal error. */
    private static Throwable original(PolyglotException e) {
        Object wrapped = Reflection.valueOf(e, "impl");
        return wrapped != null && Reflection.valueOf(wrapped, "exception") instanceof Throwable cause ? cause : e;
    }
}
