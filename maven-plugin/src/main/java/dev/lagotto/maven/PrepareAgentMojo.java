package dev.lagotto.maven;

import dev.lagotto.report.internal.input.BadInputException;
import dev.lagotto.report.internal.input.Runs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Adds Lagotto's agent to the {@code argLine} of Surefire and Failsafe, after what is there already. */
@Mojo(name = "prepare-agent", defaultPhase = LifecyclePhase.PROCESS_TEST_CLASSES, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public class PrepareAgentMojo extends LagottoMojo {
    @Parameter(defaultValue = "${plugin.artifacts}", readonly = true, required = true)
    private List<Artifact> pluginArtifacts;

    /** The property that gets the agent. */
    @Parameter(property = "lagotto.propertyName", defaultValue = "argLine")
    private String propertyName;

    /** Keeps the data of earlier builds, so that it counts too. A test that was removed since then still covers. */
    @Parameter(property = "lagotto.append")
    private boolean append;

    @Override
    void run() {
        Path data = dataDirectory(project);
        if (!append && Files.isDirectory(data)) {
            deleteEarlierData(data);
        }
        Properties properties = project.getProperties();
        String agent = AgentArgument.of(agentJar(), data, includes, excludes);
        String argLine = AgentArgument.addTo(properties.getProperty(propertyName, ""), agent);
        properties.setProperty(propertyName, argLine);
        getLog().info(propertyName + " set to " + argLine);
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

    /** Files that the user copied or merged into the folder have other names, or lie deeper, and stay. */
    private static void deleteEarlierData(Path data) {
        for (Path file : Runs.files(List.of(data))) {
            try {
                if (data.equals(file.getParent())
                        && file.getFileName().toString().startsWith("run-")) {
                    Files.delete(file);
                }
            } catch (IOException e) {
                throw BadInputException.cannotWrite(file, e);
            }
        }
    }
}
