package dev.lagotto.maven;

import dev.lagotto.report.internal.input.DataFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Adds Lagotto's agent to the {@code argLine} of Surefire and Failsafe, after what is there already. */
@Mojo(name = "prepare-agent", defaultPhase = LifecyclePhase.PROCESS_TEST_CLASSES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public class PrepareAgentMojo extends LagottoMojo {
    /** The key of a module's context value that says that this build records its tests. */
    static final String PREPARED = "dev.lagotto.prepared";

    private final LifecycleExecutor lifecycle;

    @Parameter(defaultValue = "${plugin.artifacts}", readonly = true, required = true)
    private List<Artifact> pluginArtifacts;

    /** The property that gets the agent. */
    @Parameter(property = "lagotto.propertyName", defaultValue = "argLine")
    private String propertyName;

    /** Keeps the data of earlier builds, so that it counts too. A test that was removed since then still covers. */
    @Parameter(property = "lagotto.append")
    private boolean append;

    /** The executions that are meant to run tests without the agent, such as {@code failsafe:default}. */
    @Parameter(property = "lagotto.unrecordedExecutions")
    private List<String> unrecordedExecutions = List.of();

    @Inject
    PrepareAgentMojo(LifecycleExecutor lifecycle) {
        this.lifecycle = lifecycle;
    }

    @Override
    boolean someTestsRun() throws MojoExecutionException {
        return !TestExecution.toRun(session, lifecycle).isEmpty();
    }

    @Override
    void run() throws MojoExecutionException {
        Path data = dataDirectory(project);
        DataFolder folder = new DataFolder(data);
        if (!append) {
            folder.deleteOwnRuns();
        }
        Properties properties = project.getProperties();
        String agent = AgentArgument.of(agentJar(), data, includes, excludes);
        String argLine = AgentArgument.addTo(properties.getProperty(propertyName, ""), agent);
        properties.setProperty(propertyName, argLine);
        project.setContextValue(PREPARED, true);
        getLog().info(propertyName + " set to " + argLine);
        if (!project.getPackaging().equals("pom")) {
            TestExecution.toRun(session, lifecycle).forEach(test -> markIfUnrecorded(test, folder));
        }
    }

    /** A JVM without the agent cannot mark its own start. */
    private void markIfUnrecorded(TestExecution test, DataFolder folder) {
        String id = project.getArtifactId() + "-" + test.name();
        test.whyNoAgent(propertyName)
                .filter(why -> !unrecordedExecutions.contains(test.name()))
                .ifPresentOrElse(
                        why -> folder.markUnrecorded(
                                id,
                                "In %s, %s ran tests without Lagotto's agent: %s, or list %s in unrecordedExecutions."
                                        .formatted(project.getArtifactId(), test.name(), why, test.name())),
                        () -> folder.unmark(id));
    }

    // Surefire passes an undefined @{argLine} on as it is, and the JVM does not start.
    @Override
    void skipped() {
        project.getProperties().putIfAbsent(propertyName, "");
    }

    private Path agentJar() {
        return pluginArtifacts.stream()
                .filter(artifact -> "agent".equals(artifact.getClassifier()))
                .map(artifact -> artifact.getFile().toPath())
                .findFirst()
                .orElseThrow();
    }
}
