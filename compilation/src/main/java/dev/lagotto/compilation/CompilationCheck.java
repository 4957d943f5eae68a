package dev.lagotto.compilation;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.RootCallTarget;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Failure;
import dev.lagotto.introspection.internal.text.Frames;
import dev.lagotto.verifier.ValueSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a call target or guest function, once warm, compiles and stays compiled for some inputs.
 *
 * <pre>{@code
 * CompilationCheck.of(context.eval("js", "(a, b) => a + b"))
 *     .withInput(1, 2)
 *     .withInput(0.5, 2)
 *     .verify();
 * }</pre>
 *
 * It needs Truffle's optimizing runtime, and no engine option. The inputs are called many times.
 */
public final class CompilationCheck {
    private final Subject subject;
    private final List<Input> inputs = new ArrayList<>();
    private final List<Input> warmUp = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private int rounds = 100;

    private CompilationCheck(Subject subject) {
        this.subject = subject;
    }

    /** Checks a call target. If it needs a context, enter that before {@link #verify()}. */
    public static CompilationCheck of(CallTarget target) {
        if (!(target instanceof RootCallTarget rootTarget)) {
            throw new MisuseException("Cannot check " + target + "; pass rootNode.getCallTarget()");
        }
        return new CompilationCheck(new TargetSubject(rootTarget));
    }

    /** Checks a function that is written in a guest language. */
    public static CompilationCheck of(Value function) {
        return new CompilationCheck(new FunctionSubject(function));
    }

    /** Whether this JVM runs Truffle's optimizing runtime. If not, {@link #verify()} refuses. */
    public static boolean isAvailable() {
        return OptimizingRuntime.isRunning();
    }

    /**
     * Adds the arguments of one call that must stay compiled. An argument that is a {@link ValueSet} stands for each of
     * its values, and one from {@link ValueSet#fresh} is made anew for each call.
     */
    public CompilationCheck withInput(@Nullable Object... arguments) {
        inputs.addAll(Input.of(arguments));
        return this;
    }

    /** Adds the arguments of one warm-up call. Without any, the inputs are their own warm-up. */
    public CompilationCheck warmedUpWith(@Nullable Object... arguments) {
        warmUp.addAll(Input.of(arguments));
        return this;
    }

    /** Adds something that happens between calls, in the warm-up and after it. The code must survive it. */
    public CompilationCheck withEvent(String name, Runnable event) {
        events.add(new Event(Objects.requireNonNull(name, "name"), Objects.requireNonNull(event, "event")));
        return this;
    }

    /** Adds a garbage collection as an event. */
    public CompilationCheck withGarbageCollection() {
        return withEvent("collect garbage", System::gc);
    }

    /** Sets how often each call is made in the interpreter, and again in each compiled version. The default is 100. */
    public CompilationCheck withRounds(int count) {
        if (count < 1) {
            throw new MisuseException("withRounds needs at least 1 round, not " + count);
        }
        rounds = count;
        return this;
    }

    /**
     * Warms up, compiles at the last tier, and calls the inputs. An exception from a call is passed on.
     *
     * @throws AssertionError if compilation fails, or a call leaves or invalidates the compiled code
     * @throws MisuseException if there is no input, or this runtime or engine does not compile
     */
    public void verify() {
        if (inputs.isEmpty()) {
            throw new MisuseException(
                    "Nothing to check; add withInput(arguments...), or withInput() for a call without arguments");
        }
        OptimizingRuntime.require();
        Failure failure = CompilationRun.check(subject, warmUp.isEmpty() ? inputs : warmUp, inputs, events, rounds);
        if (failure != null) {
            throw Frames.startAtCaller(new AssertionError(failure.message()), CompilationCheck.class);
        }
    }
}
