package dev.lagotto.report.internal.cli;

import dev.lagotto.report.internal.input.BadInputException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.RunLast;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The root of the command line. */
@Command(
        name = "lagotto",
        description = "Reports and checks which specializations of Truffle DSL nodes ran.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        versionProvider = LagottoCommand.Version.class,
        exitCodeOnExecutionException = LagottoCommand.BAD_INPUT,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {"0:Done; a check holds.", "1:A check falls short.", "2:Misuse or bad input."},
        subcommands = {
            HistogramCommand.class,
            ReportCommand.class,
            CheckCommand.class,
            DiffCommand.class,
            MergeCommand.class,
            DescribeCommand.class,
            HelpCommand.class
        })
public final class LagottoCommand {
    static final int FALLS_SHORT = 1;
    static final int BAD_INPUT = 2;

    private LagottoCommand() {}

    public static CommandLine commandLine() {
        return new CommandLine(new LagottoCommand())
                .setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(System.err, true, StandardCharsets.UTF_8))
                .registerConverter(Path.class, LagottoCommand::path)
                .setExecutionStrategy(LagottoCommand::runAndFlush)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((misuse, args) -> explain(misuse))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof BadInputException)) {
                        throw failure;
                    }
                    command.getErr().println("lagotto: " + failure.getMessage());
                    return BAD_INPUT;
                });
    }

    // An empty path is the working folder to Java, and an unset variable to the user.
    private static Path path(String text) {
        if (text.isBlank()) {
            throw new TypeConversionException("the path is empty; write . for the working folder");
        }
        return Path.of(text);
    }

    // A PrintWriter keeps its failures to itself.
    private static int runAndFlush(ParseResult parsed) {
        int exitCode = new RunLast().execute(parsed);
        CommandLine command = parsed.commandSpec().commandLine();
        if (command.getOut().checkError()) {
            command.getErr()
                    .println("lagotto: cannot write to standard output; the disk is full or the pipe is closed");
            return BAD_INPUT;
        }
        return command.getErr().checkError() ? BAD_INPUT : exitCode;
    }

    private static int explain(ParameterException misuse) {
        CommandLine command = misuse.getCommandLine();
        PrintWriter err = command.getErr();
        if (command.getParseResult().originalArgs().isEmpty()) {
            command.usage(err);
        } else {
            err.println("lagotto: " + misuse.getMessage());
            UnmatchedArgumentException.printSuggestions(misuse, err);
            err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        }
        return BAD_INPUT;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Lagotto " + getClass().getPackage().getImplementationVersion()};
        }
    }
}
