package dev.lagotto.verifier.internal.guest.context;

import com.oracle.truffle.api.Truffle;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.internal.watch.Activity;
import dev.lagotto.verifier.internal.watch.Lane;
import java.io.InputStream;
import java.util.Objects;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;

/** A new context in a new engine, after the prelude. All guest code runs through here, under the watchdog. */
public final class Sandbox implements AutoCloseable {
    /** The input of work that belongs to none. */
    static final int START_UP = -1;

    private static final int PATIENCE_AT_START_UP = 30;

    final Printed printed = new Printed();
    private final Language language;
    private final Lane lane;
    private final Context context;

    /** What the watchdog cancels, and then tells of. */
    record Work(Context context, int input, Supplier<String> description) implements Activity {
        @Override
        public String describe() {
            return description.get();
        }

        @Override
        public void cancel() {
            discard(context);
        }

        @Override
        public int patience() {
            return input == START_UP ? PATIENCE_AT_START_UP : 1;
        }
    }

    public Sandbox(Language language, Lane lane) {
        this.language = language;
        this.lane = lane;
        this.context = interpreting(language.contexts().get())
                .in(InputStream.nullInputStream())
                .out(printed)
                .err(printed)
                .build();
        boolean started = false;
        try {
            start();
            // Each call would otherwise enter and leave, which takes a lock in some languages.
            context.enter();
            started = true;
        } finally {
            if (!started) {
                close();
            }
        }
    }

    /** Compiled code and splits would keep the state of nodes that have been put back. */
    private static Context.Builder interpreting(Context.Builder builder) {
        return Truffle.getRuntime().getClass().getName().startsWith("com.oracle.truffle.api.impl.")
                ? builder
                : builder.allowExperimentalOptions(true)
                        .option("engine.Compilation", "false")
                        .option("engine.Splitting", "false");
    }

    private void start() {
        if (!context.getEngine().getLanguages().containsKey(language.id())) {
            throw new MisuseException("There is no language \"" + language.id() + "\". Put it on the class path, or "
                    + "choose from " + context.getEngine().getLanguages().keySet() + ".");
        }
        try {
            startUp("the prelude", () -> {
                context.initialize(language.id());
                return language.prelude().isBlank() ? context : context.eval(source(language.prelude()));
            });
        } catch (PolyglotException e) {
            throw new MisuseException("The prelude failed with " + e.getMessage(), e);
        }
    }

    public Context context() {
        return context;
    }

    Source source(String code) {
        return Source.create(language.id(), code);
    }

    Value bindings() {
        return context.getBindings(language.id());
    }

    Value evaluate(Term term) {
        Source code = term.code();
        Value value = code == null ? null : context.eval(code);
        if (term.name() != null) {
            value = bindings().getMember(term.name());
        }
        Objects.requireNonNull(value);
        return switch (term.lastStep()) {
            case NONE -> value;
            case CALL -> value.execute();
            case FIRST_ELEMENT -> value.getArrayElement(0);
        };
    }

    /** Whether the language takes this line for a program, and runs it with no internal error. */
    public boolean runsAsSource(int input, String line) {
        try {
            watched(
                    new Work(context, input, () -> line),
                    () -> context.eval(source(line)).toString());
            return true;
        } catch (PolyglotException e) {
            return !e.isSyntaxError() && !e.isInternalError();
        }
    }

    <R> R startUp(String what, Supplier<R> work) {
        return watched(new Work(context, START_UP, () -> what), work);
    }

    <R> R watched(Work activity, Supplier<R> work) {
        lane.begin(activity);
        R result;
        try {
            result = work.get();
        } catch (RuntimeException e) {
            lane.end();
            throw e;
        }
        lane.end();
        return result;
    }

    @Override
    public void close() {
        discard(context);
    }

    private static void discard(Context context) {
        try {
            context.close(true);
        } catch (PolyglotException e) {
            // It has exited or been cancelled, and that is told elsewhere.
        }
    }
}
