package dev.lagotto.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.report.internal.cli.LagottoCommand;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** One call of the command line. */
record Cli(int exitCode, String out, String err) {
    static final Path CLASSES = Path.of("target/test-classes");

    static Cli run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = LagottoCommand.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.of(args).map(Object::toString).toArray(String[]::new));
        return new Cli(exitCode, out.toString().replace("\r\n", "\n"), err.toString());
    }

    /** Runs a command over the sample nodes. */
    static Cli overSample(String command, Path data, Object... options) {
        return run(Stream.concat(Stream.of(command, data, "--classes", CLASSES), Stream.of(options))
                .toArray());
    }

    String outOnExit(int expected) {
        assertThat(exitCode).as("%s%s", out, err).isEqualTo(expected);
        return out;
    }

    void isRefused(String... words) {
        assertThat(outOnExit(2)).isEmpty();
        assertThat(err).startsWith("lagotto: ").contains(words).doesNotContain("\tat ", "Exception");
    }
}
