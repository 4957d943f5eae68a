package dev.lagotto.instructions;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.bytecode.BytecodeDescriptor;
import com.oracle.truffle.api.bytecode.InstructionTracer;
import dev.lagotto.recorder.data.RunData;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Counts for the agent's file while any recording of an interpreter is open, so that overlapping ones count once. */
final class AgentInstructions {
    private static final Map<TruffleLanguage<?>, Map<BytecodeDescriptor<?, ?, ?>, AgentInstructions>> OPEN =
            new WeakHashMap<>();

    private final InstructionCounts counts;
    private final InstructionTracer tracer;
    private int recordings;

    private AgentInstructions(InstructionCounts counts, InstructionTracer tracer) {
        this.counts = counts;
        this.tracer = tracer;
    }

    /** Counts until the result is run, and for as long as other recordings need. */
    static synchronized <L extends TruffleLanguage<?>> Runnable join(
            L language, BytecodeDescriptor<?, L, ?> interpreter, Consumer<Supplier<RunData>> file) {
        AgentInstructions shared = OPEN.computeIfAbsent(language, unused -> new HashMap<>())
                .computeIfAbsent(interpreter, unused -> {
                    InstructionCounts counts = new InstructionCounts(interpreter);
                    file.accept(() ->
                            InstructionRecording.data(counts.read(), Map.of()).build());
                    return new AgentInstructions(counts, counts.trace(language, interpreter));
                });
        shared.recordings++;
        return () -> shared.leave(language, interpreter);
    }

    private <L extends TruffleLanguage<?>> void leave(L language, BytecodeDescriptor<?, L, ?> interpreter) {
        synchronized (AgentInstructions.class) {
            if (--recordings == 0) {
                OPEN.getOrDefault(language, new HashMap<>()).remove(interpreter);
                interpreter.removeInstructionTracer(language, tracer);
                counts.finish();
            }
        }
    }
}
