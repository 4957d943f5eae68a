package dev.lagotto.maven;

import dev.lagotto.report.internal.input.BadInputException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** What all goals share. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
abstract class LagottoMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    MavenSession session;

    /** The folder of the data files, relative to each module's build directory. */
    @Parameter(property = "lagotto.dataDirectory", defaultValue = "lagotto")
    private String dataDirectory;

    /** The node classes to take, such as {@code com.acme.nodes.*}. All, if there is none. */
    @Parameter(property = "lagotto.includes")
    List<String> includes = List.of();

    /** The node classes to leave out. */
    @Parameter(property = "lagotto.excludes")
    List<String> excludes = List.of();

    /** Skips the goal. */
    @Parameter(property = "lagotto.skip")
    private boolean skip;

    @Parameter(defaultValue = "${skipTests}", readonly = true)
    private boolean skipTests;

    @Parameter(defaultValue = "${maven.test.skip}", readonly = true)
    private boolean skipTestsAndTheirCompilation;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        try {
            runUnlessSkipped();
        } catch (BadInputException e) {
            throw new MojoFailureException(e.getMessage());
        }
    }

    private void runUnlessSkipped() throws MojoExecutionException, MojoFailureException {
        if (skip || (isAskedToSkipTests() && !someTestsRun())) {
            getLog().info(skip ? "Lagotto is skipped." : "Lagotto is skipped, because tests are.");
            skipped();
        } else {
            run();
        }
    }

    final boolean isAskedToSkipTests() {
        return skipTests || skipTestsAndTheirCompilation;
    }

    /** Whether tests run although the build was asked to skip them, as Failsafe's do under {@code -DskipTests}. */
    abstract boolean someTestsRun() throws MojoExecutionException;

    abstract void run() throws MojoExecutionException, MojoFailureException;

    void skipped() {}

    Path dataDirectory(MavenProject module) {
        return Path.of(module.getBuild().getDirectory()).resolve(dataDirectory);
    }
}
