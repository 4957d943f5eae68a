package dev.lagotto.report.internal.cli;

import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.report.internal.input.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "merge", description = "Adds up data files into one. The other commands merge by themselves.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class MergeCommand extends BaseCommand {
    @Parameters(paramLabel = "DIR", arity = "1..*", description = DATA)
    private List<Path> data = new ArrayList<>();

    @Option(
            names = {"-o", "--out"},
            required = true,
            paramLabel = "FILE",
            description = "The file to write, named *" + DataFiles.EXTENSION + ", outside the folders to merge.")
    private Path file;

    @Override
    public Integer call() {
        if (!file.toString().endsWith(DataFiles.EXTENSION)) {
            throw new BadInputException(
                    "the name of " + file + " must end in " + DataFiles.EXTENSION + ", or reports will not find it");
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException("cannot write " + file + ": it is no regular file");
        }
        for (Path place : data) {
            if (Files.isDirectory(place)
                    && file.toAbsolutePath()
                            .normalize()
                            .startsWith(place.toAbsolutePath().normalize())) {
                throw new BadInputException(
                        file + " lies in " + place + ", where it would count in every later run; write it elsewhere");
            }
        }
        RunData run = read(data);
        Set<Path> files = new HashSet<>();
        try {
            for (Path place : data) {
                files.addAll(DataFiles.list(place));
            }
            DataFiles.write(run, file);
        } catch (IOException e) {
            throw BadInputException.cannotWrite(file, e);
        }
        out().println("Merged " + Numbers.count(files.size(), "file") + " into " + file);
        return 0;
    }
}
