package dev.lagotto.compilation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import jdk.jfr.Event;
import jdk.jfr.Name;
import jdk.jfr.Recording;
import jdk.jfr.StackTrace;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.jspecify.annotations.Nullable;

/**
 * The JVM's own record of compiled code that fell back to the interpreter, from Flight Recorder. Truffle's listeners
 * miss a fall that comes before the first side effect, since the interpreter then starts the call over.
 */
final class TrapLog implements AutoCloseable {
    private static final String TRAP = "jdk.Deoptimization";
    private static final String CALL = "dev.lagotto.compilation.Call";

    /** @param input the index of the input that was running */
    record Trap(int input, String reason, boolean invalidates) {
        boolean isTransfer() {
            return reason.equals("transfer_to_interpreter");
        }

        String describe() {
            if (!isTransfer()) {
                // The JVM files every arithmetic exception under one misleading name.
                return "the compiler did not expect this: "
                        + reason.replace("div0_check", "overflow or division by zero");
            }
            return invalidates ? "transferToInterpreterAndInvalidate()" : "transferToInterpreter()";
        }
    }

    @Name(CALL)
    @StackTrace(false)
    private static final class Call extends Event {
        @SuppressWarnings("UnusedVariable") // Flight Recorder reads it.
        int input;
    }

    private final Recording recording = new Recording();

    TrapLog() {
        recording.enable(TRAP).withoutStackTrace();
        recording.enable(Call.class);
        recording.start();
    }

    /** Flight Recorder's first start redefines classes, which must not hit code that is being watched. */
    static void prepare() {
        new TrapLog().close();
    }

    void beforeCall(int input) {
        Call call = new Call();
        call.input = input;
        call.commit();
    }

    /** Ends the log, and returns the first trap that this thread hit in one of these compilations. */
    @Nullable
    Trap first(Set<Long> compileIds) {
        recording.stop();
        int input = -1;
        for (RecordedEvent event : eventsOfThisThread()) {
            String kind = event.getEventType().getName();
            if (kind.equals(CALL)) {
                input = event.getInt("input");
            } else if (kind.equals(TRAP) && input >= 0 && compileIds.contains(event.getLong("compileId"))) {
                return new Trap(
                        input,
                        event.getString("reason"),
                        !event.getString("action").equals("none"));
            }
        }
        return null;
    }

    @SuppressWarnings("deprecation") // Java 17 has no threadId().
    private List<RecordedEvent> eventsOfThisThread() {
        long self = Thread.currentThread().getId();
        try {
            Path file = Files.createTempFile("lagotto", ".jfr");
            try {
                recording.dump(file);
                return RecordingFile.readAllEvents(file).stream()
                        .filter(event ->
                                event.getThread() != null && event.getThread().getJavaThreadId() == self)
                        .sorted(Comparator.comparing(RecordedEvent::getStartTime))
                        .toList();
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the JVM's record of deoptimizations", e);
        }
    }

    @Override
    public void close() {
        recording.close();
    }
}
