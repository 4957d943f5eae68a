package dev.lagotto.recorder;

import java.io.PrintStream;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Passes all output on, and shows it to a scanner. Text goes on as text, so the original stream still encodes it. */
final class WatchedStream extends PrintStream {
    private final PrintStream original;
    private final MarkerScanner scanner;

    WatchedStream(PrintStream original, Charset charset, MarkerScanner scanner) {
        super(original, false, charset);
        this.original = original;
        this.scanner = scanner;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        original.write(bytes, offset, length);
        scanner.scan(bytes, offset, length);
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void print(@Nullable String text) {
        original.print(text);
        scanner.scan(String.valueOf(text));
    }

    @Override
    public void print(@Nullable Object value) {
        print(String.valueOf(value));
    }

    @Override
    public void print(char[] text) {
        print(String.valueOf(text));
    }

    @Override
    public void print(char c) {
        print(String.valueOf(c));
    }
}
