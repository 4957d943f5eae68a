package dev.lagotto.report.internal.input;

import dev.lagotto.recorder.data.DataFileException;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.internal.runs.StartMark;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads the data of forks, modules and machines as one run. */
public final class Runs {
    private Runs() {}

    /** The data files at these places, none of which may be empty. One that is reached twice counts once. */
    public static List<Path> files(List<Path> places) {
        Map<Path, Path> byRealPath = new LinkedHashMap<>();
        for (Path place : places) {
            try {
                List<Path> found = DataFiles.list(place);
                if (found.isEmpty() && StartMark.list(place).isEmpty()) {
                    throw new NothingFoundException("no data in " + place + ": there is no *" + DataFiles.EXTENSION
                            + " file; run the tests with Lagotto's agent first");
                }
                for (Path file : found) {
                    byRealPath.putIfAbsent(file.toRealPath(), file);
                }
            } catch (IOException e) {
                throw BadInputException.cannotRead(place, e);
            }
        }
        return List.copyOf(byRealPath.values());
    }

    public static RunData read(List<Path> places) {
        List<Path> files = files(places);
        RunData run;
        try {
            run = DataFiles.merge(files);
        } catch (DataFileException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        } catch (IOException e) {
            throw new BadInputException("cannot read the data in " + names(places) + ": " + e, e);
        }
        if (run.isEmpty()) {
            throw new NothingFoundException("no data in " + names(places) + ": "
                    + run.uncounted().stream()
                            .findFirst()
                            .map(type -> type.generatedClass() + " was not counted: " + type.reason())
                            .orElse("no Truffle DSL node ran while the recorder was on"));
        }
        return run;
    }

    public static String names(List<Path> places) {
        return places.stream().map(Path::toString).collect(Collectors.joining(", "));
    }
}
