package dev.lagotto.report.internal.input;

import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.RunData;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The places that a user gave for guest programs. */
public final class GuestFiles {
    private GuestFiles() {}

    /** Refuses a file or folder that holds nothing with the name of a source that ran. */
    public static void requireSomeRan(List<Path> places, RunData run) {
        Set<String> names = places.isEmpty() ? Set.of() : fileNames(run);
        for (Path place : places) {
            try (Stream<Path> files = Files.walk(place.toRealPath())) {
                if (files.noneMatch(file -> names.contains(String.valueOf(file.getFileName())))) {
                    throw new BadInputException("no guest program that ran is in " + place + "; correct or remove it");
                }
            } catch (IOException e) {
                throw BadInputException.cannotRead(place, e);
            } catch (UncheckedIOException e) {
                throw BadInputException.cannotRead(place, new IOException(e.getMessage(), e));
            }
        }
    }

    private static Set<String> fileNames(RunData run) {
        Stream<String> ofSites = run.nodes().values().stream()
                .flatMap(node -> node.siteData().stream())
                .map(site -> site.place().source().name());
        return Stream.concat(ofSites, run.executions().keySet().stream().map(Origin::source))
                .map(name -> name.substring(name.lastIndexOf('/') + 1))
                .collect(Collectors.toSet());
    }
}
