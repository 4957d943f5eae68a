package dev.lagotto.instructions;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.bytecode.BytecodeDescriptor;
import com.oracle.truffle.api.bytecode.BytecodeNode;
import com.oracle.truffle.api.bytecode.InstructionDescriptor;
import com.oracle.truffle.api.bytecode.InstructionTracer;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.internal.scope.ThreadState;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The counts of one recording. They only grow, and hold names only: no node, class or thread. */
final class InstructionCounts {
    private final String interpreter;
    private final String[] names;

    @SuppressWarnings("ThreadLocalUsage") // Recordings overlap, and each has its own counts.
    private final ThreadLocal<Stint> own = new ThreadLocal<>();

    private final Set<Stint> running = new HashSet<>();
    private final Map<Origin, Long> settled = new LinkedHashMap<>();

    /** Spares a lone thread the lookup in {@link #own}. A race is harmless: a thread takes only what is its own. */
    private @Nullable Stint newest;

    InstructionCounts(BytecodeDescriptor<?, ?, ?> descriptor) {
        interpreter = descriptor.getSpecificationClass().getName();
        List<InstructionDescriptor> instructions = descriptor.getInstructionDescriptors();
        names = new String
                [1
                        + instructions.stream()
                                .mapToInt(InstructionDescriptor::getOperationCode)
                                .max()
                                .orElse(0)];
        instructions.forEach(instruction -> names[instruction.getOperationCode()] = instruction.getName());
    }

    /** Counts the roots of a language instance until the result is removed from it. */
    <L extends TruffleLanguage<?>> InstructionTracer trace(L language, BytecodeDescriptor<?, L, ?> descriptor) {
        InstructionTracer tracer =
                (access, bytecode, index, frame) -> add(bytecode, access.getTracedOperationCode(bytecode, index));
        try {
            descriptor.addInstructionTracer(language, tracer);
        } catch (UnsupportedOperationException e) {
            throw new MisuseException(
                    descriptor.getSpecificationClass().getSimpleName()
                            + " cannot be traced; build it with @GenerateBytecode(enableInstructionTracing = true)",
                    e);
        }
        return tracer;
    }

    @TruffleBoundary
    void add(BytecodeNode bytecode, int operationCode) {
        Stint stint = newest;
        if (stint == null || !stint.isOfCurrentThread()) {
            stint = own.get();
        }
        if (stint == null || stint.isOver()) {
            stint = nextStint(stint);
        }
        stint.countsOf(bytecode)[operationCode]++;
    }

    synchronized Map<Origin, Long> read() {
        Map<Origin, Long> sum = new LinkedHashMap<>(settled);
        running.forEach(stint -> stint.addTo(sum, interpreter, names));
        return sum;
    }

    /** Nothing is added after this. */
    synchronized void finish() {
        settle(stint -> true);
    }

    private synchronized Stint nextStint(@Nullable Stint last) {
        settle(stint -> stint.equals(last) || stint.threadHasEnded());
        Stint next = new Stint(ThreadState.current(), names.length);
        running.add(next);
        own.set(next);
        newest = next;
        return next;
    }

    /** A stint has a cell for each instruction in each root. Keeping only those in use bounds the memory. */
    private void settle(Predicate<Stint> finished) {
        for (Stint stint : running.stream().filter(finished).toList()) {
            running.remove(stint);
            stint.addTo(settled, interpreter, names);
            stint.clear();
        }
    }
}
