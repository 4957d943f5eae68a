package dev.lagotto.report;

import dev.lagotto.report.internal.cli.LagottoCommand;

/** The command line. Run it with {@code --help} for its commands. */
public final class Main {
    private Main() {}

    /**
     * Runs a command, and exits with 0 if all holds, 1 if a gate falls short, and 2 on misuse or bad input.
     *
     * @param args the command and its options
     */
    public static void main(String[] args) {
        // Picocli would otherwise load the JDK's SQL and time classes, for types that no option has.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        System.exit(LagottoCommand.commandLine().execute(args));
    }
}
