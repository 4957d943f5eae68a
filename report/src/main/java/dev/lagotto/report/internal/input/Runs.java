package dev.lagotto.report.internal.input;

import dev.lagotto.recorder.data.DataFileException;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.Run;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.internal.runs.StartMark;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the data of forks, modules and machines as one run. */
public final class Runs {
    private Runs() {}

    /** Adds up the data files and start marks at these places. A place with neither is refused. */
    public static RunData read(List<Path> places) {
        Set<Path> files = new LinkedHashSet<>();
        List<Run> marks = new ArrayList<>();
        for (Path place : places) {
            try {
                // The marks come first: a JVM that ends meanwhile writes its file before it removes its mark.
                List<Run> marksHere = marksAt(place);
                List<Path> filesHere = DataFiles.list(place);
                if (marksHere.isEmpty() && filesHere.isEmpty()) {
                    throw new NothingFoundException("no data in " + place + ": there is no *" + DataFiles.EXTENSION
                            + " file; run the tests with Lagotto's agent first");
                }
                marks.addAll(marksHere);
                files.addAll(filesHere);
            } catch (IOException e) {
                throw BadInputException.cannotRead(place, e);
            }
        }
        RunData run = merge(List.copyOf(files), places);
        if (!marks.isEmpty()) {
            RunData.Builder marked = RunData.builder().add(run);
            marks.forEach(marked::add);
            run = marked.build();
        }
        if (run.isEmpty()) {
            throw new NothingFoundException("no data in " + names(places) + ": " + whyEmpty(run));
        }
        return run;
    }

    private static List<Run> marksAt(Path place) throws IOException {
        List<Run> marks = new ArrayList<>();
        for (StartMark mark : StartMark.list(place)) {
            try {
                marks.add(Wholeness.runOf(mark));
            } catch (NoSuchFileException justEnded) {
                // Its data file is there now.
            }
        }
        return marks;
    }

    private static RunData merge(List<Path> files, List<Path> places) {
        try {
            return DataFiles.merge(files);
        } catch (DataFileException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        } catch (IOException e) {
            throw new BadInputException("cannot read the data in " + names(places) + ": " + e, e);
        }
    }

    private static String whyEmpty(RunData run) {
        List<String> missing = Wholeness.missingJvms(run);
        if (!missing.isEmpty()) {
            return String.join(" ", missing);
        }
        return run.uncounted().stream()
                .findFirst()
                .map(type -> type.generatedClass() + " was not counted: " + type.reason())
                .orElse("no Truffle DSL node ran while the recorder was on");
    }

    public static String names(List<Path> places) {
        return places.stream().map(Path::toString).collect(Collectors.joining(", "));
    }
}
