package dev.lagotto.recorder;

import java.io.PrintStream;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Ties a dump to the end of the JVM, to a timer, and to the standard streams. */
final class DumpTriggers implements Dump.Running {
    private final DumpWindows windows;
    private final List<Runnable> undo = new CopyOnWriteArrayList<>();

    private DumpTriggers(DumpWindows windows) {
        this.windows = windows;
    }

    static DumpTriggers start(DumpWindows windows, @Nullable Duration period) {
        DumpTriggers triggers = new DumpTriggers(windows);
        triggers.atExit();
        if (period != null) {
            triggers.every(period.toMillis());
        }
        if (windows.startMarker != null || windows.endMarker != null) {
            triggers.watch(() -> System.out, System::setOut, "stdout.encoding");
            triggers.watch(() -> System.err, System::setErr, "stderr.encoding");
        }
        return triggers;
    }

    private void atExit() {
        Thread hook = new Thread(windows::finish, "Lagotto dump at exit");
        Runtime.getRuntime().addShutdownHook(hook);
        undo.add(() -> {
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException exiting) {
                // The hook will find nothing left to print.
            }
        });
    }

    private void every(long millis) {
        java.util.Timer timer = new java.util.Timer("Lagotto dump timer", true);
        timer.schedule(
                new java.util.TimerTask() {
                    @Override
                    public void run() {
                        windows.tick();
                    }
                },
                millis,
                millis);
        undo.add(timer::cancel);
    }

    private void watch(Supplier<PrintStream> current, Consumer<PrintStream> install, String encodingProperty) {
        PrintStream original = current.get();
        Charset charset = Charset.forName(
                System.getProperty(encodingProperty, Charset.defaultCharset().name()));
        PrintStream watched = new WatchedStream(original, charset, new MarkerScanner(windows));
        install.accept(watched);
        undo.add(() -> {
            // Whoever has replaced the stream since then still writes through this one.
            if (watched.equals(current.get())) {
                install.accept(original);
            }
        });
    }

    @Override
    public void close() {
        windows.finish();
        undo.forEach(Runnable::run);
    }
}
