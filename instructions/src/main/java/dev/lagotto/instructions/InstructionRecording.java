package dev.lagotto.instructions;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.bytecode.BytecodeDescriptor;
import com.oracle.truffle.api.bytecode.InstructionTracer;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.Recorded;
import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.internal.agent.Agent;
import dev.lagotto.recorder.internal.counters.Stopwatch;
import java.util.Map;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/**
 * Counts each instruction that a Bytecode DSL interpreter runs, exactly and on all threads.
 *
 * <pre>{@code
 * try (InstructionRecording recording = InstructionRecording.start(context, MyRootNodeGen.BYTECODE)) {
 *     context.eval("my", program);
 *     recording.histogram().print(System.out);
 * }
 * }</pre>
 *
 * It needs no agent. Under the agent, the counts also go to the agent's data file.
 */
public final class InstructionRecording implements Recorded, AutoCloseable {
    private final InstructionCounts counts;
    private final Stopwatch stopwatch = new Stopwatch();
    private Map<Origin, Long> atReset = Map.of();
    private @Nullable Runnable detach;

    private InstructionRecording(InstructionCounts counts, Runnable detach) {
        this.counts = counts;
        this.detach = detach;
    }

    /**
     * Initializes the interpreter's language in a context, and then starts counting. That covers roots made before and
     * after, in each context that shares its code with this one.
     *
     * @param interpreter the field {@code BYTECODE} of the generated root class
     */
    public static <L extends TruffleLanguage<?>> InstructionRecording start(
            Context context, BytecodeDescriptor<?, L, ?> interpreter) {
        Class<L> type = interpreter.getLanguageClass();
        TruffleLanguage.Registration registration = type.getAnnotation(TruffleLanguage.Registration.class);
        if (registration == null || !context.getEngine().getLanguages().containsKey(registration.id())) {
            throw new MisuseException("Cannot find the id of " + type.getName()
                    + " among the languages of this context; pass the language instance instead");
        }
        context.initialize(registration.id());
        context.enter();
        try {
            return start(TruffleLanguage.LanguageReference.create(type).get(null), interpreter);
        } finally {
            context.leave();
        }
    }

    /**
     * Starts counting in the roots of one language instance, made before or after.
     *
     * @param interpreter the field {@code BYTECODE} of the generated root class
     */
    public static <L extends TruffleLanguage<?>> InstructionRecording start(
            L language, BytecodeDescriptor<?, L, ?> interpreter) {
        InstructionCounts counts = new InstructionCounts(interpreter);
        InstructionTracer tracer = counts.trace(language, interpreter);
        Runnable detach = () -> interpreter.removeInstructionTracer(language, tracer);
        if (Agent.recording() == null) {
            return new InstructionRecording(counts, detach);
        }
        Runnable leave = AgentInstructions.join(language, interpreter, Agent::contribute);
        return new InstructionRecording(counts, () -> {
            detach.run();
            leave.run();
        });
    }

    /** The counts by instruction. It can be grouped by root, source, thread and test, and also read after closing. */
    public Histogram histogram() {
        return Histogram.ofInstructions(data());
    }

    @Override
    public synchronized RunData data() {
        return data(counts.read(), atReset).addElapsed(stopwatch.elapsed()).build();
    }

    @Override
    public synchronized void reset() {
        atReset = counts.read();
        stopwatch.reset();
    }

    /** Stops counting, and lets go of the language. */
    @Override
    public synchronized void close() {
        if (detach != null) {
            stopwatch.stop();
            detach.run();
            detach = null;
            counts.finish();
        }
    }

    static RunData.Builder data(Map<Origin, Long> now, Map<Origin, Long> earlier) {
        RunData.Builder data = RunData.builder();
        now.forEach((origin, count) -> {
            long gain = count - earlier.getOrDefault(origin, 0L);
            if (gain > 0) {
                data.addInstructions(origin, gain);
            }
        });
        return data;
    }
}
