package dev.lagotto.maven;

import dev.lagotto.report.internal.coverage.Coverage;
import dev.lagotto.report.internal.coverage.Inputs;
import dev.lagotto.report.internal.input.BadInputException;
import dev.lagotto.report.internal.input.Choice;
import dev.lagotto.report.internal.input.DataFolder;
import dev.lagotto.report.internal.input.NothingFoundException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** A goal that works on the coverage of one module, or of several. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
abstract class CoverageMojo extends LagottoMojo {
    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    private MojoExecution execution;

    /** More folders and jars whose node classes count, beside each module's main classes. */
    @Parameter
    private List<File> additionalClasses = List.of();

    List<MavenProject> modules() {
        return List.of(project);
    }

    /** This module, those below it, and those of this build that it depends on. */
    final List<MavenProject> reachableModules() {
        return Stream.of(
                        List.of(project),
                        Objects.requireNonNullElse(project.getCollectedProjects(), List.<MavenProject>of()),
                        session.getProjectDependencyGraph().getUpstreamProjects(project, true).stream()
                                .filter(this::isDependency)
                                .toList())
                .flatMap(List::stream)
                .filter(session.getProjects()::contains)
                .distinct()
                .toList();
    }

    // Upstream projects also hold parents and plugins.
    private boolean isDependency(MavenProject module) {
        return project.getArtifacts().stream()
                .anyMatch(artifact -> artifact.getGroupId().equals(module.getGroupId())
                        && artifact.getArtifactId().equals(module.getArtifactId()));
    }

    /** A parent's configuration reaches the parent too, which has no classes. */
    final boolean isParentOnly() {
        return project.getPackaging().equals("pom")
                && !execution.getMojoDescriptor().isAggregator()
                && additionalClasses.isEmpty();
    }

    // A parent runs its phases before its modules do, and would judge the data of an earlier build.
    private void requireModulesBuilt() {
        for (MavenProject module : modules()) {
            if (execution.getSource() == MojoExecution.Source.LIFECYCLE
                    && !module.equals(project)
                    && session.getResult().getBuildSummary(module) == null) {
                throw new BadInputException(
                        "%s is not built yet; run `mvn verify lagotto:%s`, or bind the goal in a module that depends on it"
                                .formatted(module.getArtifactId(), execution.getGoal()));
            }
        }
    }

    @Override
    final boolean someTestsRun() {
        return !dataFolders().isEmpty();
    }

    /** A module may have no tests. One whose tests were skipped still holds the data of an earlier build. */
    private List<Path> dataFolders() {
        return modules().stream()
                .filter(module -> !isAskedToSkipTests() || module.getContextValue(PrepareAgentMojo.PREPARED) != null)
                .map(this::dataDirectory)
                .distinct()
                .filter(folder -> !new DataFolder(folder).isEmpty())
                .toList();
    }

    private void requireAllUsed(Choice choice) {
        choice.requireNodesIn(additionalClasses.stream().map(File::toPath).toList());
        if (seesAllModules()) {
            choice.requireMatches("the include", includes);
        }
    }

    /** If not, an include may be meant for another module. Maven may have been started in the folder of one. */
    private boolean seesAllModules() {
        MavenProject above = session.getTopLevelProject().getParent();
        List<MavenProject> seen = modules();
        return (above == null || above.getModules().isEmpty())
                && session.getAllProjects().stream()
                        .allMatch(module ->
                                seen.contains(module) || module.getPackaging().equals("pom"));
    }

    final Coverage coverage() {
        requireModulesBuilt();
        List<Path> classes = new ArrayList<>(
                existing(module -> Stream.of(Path.of(module.getBuild().getOutputDirectory()))));
        additionalClasses.forEach(file -> classes.add(file.toPath()));
        if (classes.isEmpty()) {
            throw new NothingFoundException("no node classes: " + project.getArtifactId() + " has no main classes");
        }
        List<Path> data = dataFolders();
        if (data.isEmpty()) {
            throw new NothingFoundException("no data in " + dataDirectory(project)
                    + "; run tests after the prepare-agent goal, with @{argLine} in any argLine of your own");
        }
        List<Path> dependencies = existing(module -> module.getArtifacts().stream()
                .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
                .map(Artifact::getFile)
                .filter(Objects::nonNull)
                .map(File::toPath));
        Coverage coverage =
                new Inputs(data, classes, dependencies, includes, excludes).read(getLog()::debug, this::requireAllUsed);
        coverage.warnings().forEach(getLog()::warn);
        return coverage;
    }

    final List<Path> existing(Function<MavenProject, Stream<Path>> paths) {
        return modules().stream()
                .flatMap(paths)
                .filter(Files::exists)
                .distinct()
                .toList();
    }
}
