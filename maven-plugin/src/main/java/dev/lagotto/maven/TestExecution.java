package dev.lagotto.maven;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * A run of Surefire or Failsafe that this build plans for the current module. Its parameters are read as Maven will
 * give them, since which property skips it differs between the plugins and between their versions.
 */
record TestExecution(MavenSession session, MojoExecution mojo) {
    private static final Set<String> GOALS =
            Set.of("maven-surefire-plugin:test", "maven-failsafe-plugin:integration-test");
    private static final Pattern LATE_PROPERTY = Pattern.compile("@\\{([^}]+)}");

    /** Those that are not skipped. */
    static List<TestExecution> toRun(MavenSession session, LifecycleExecutor lifecycle) throws MojoExecutionException {
        List<String> asked = session.getGoals().isEmpty()
                ? List.of(session.getTopLevelProject().getDefaultGoal().strip().split("\\s+"))
                : session.getGoals();
        // The prefix of another plugin's goal may be known only to the top module.
        String[] tasks = asked.stream()
                .filter(task -> !task.contains(":") || task.contains("surefire") || task.contains("failsafe"))
                .toArray(String[]::new);
        List<MojoExecution> plan;
        try {
            plan = tasks.length == 0
                    ? List.of()
                    : lifecycle.calculateExecutionPlan(session, tasks).getMojoExecutions();
        } catch (Exception e) {
            throw new MojoExecutionException("cannot tell which tests this build runs: " + e.getMessage(), e);
        }
        return plan.stream()
                .filter(mojo -> GOALS.contains(mojo.getArtifactId() + ":" + mojo.getGoal()))
                .map(mojo -> new TestExecution(session, mojo))
                .filter(test -> Stream.of("skip", "skipTests", "skipExec", "skipITs")
                        .noneMatch(name -> Boolean.parseBoolean(test.parameter(name))))
                .toList();
    }

    /** Such as {@code failsafe:default}: the ids of two plugins' executions may be equal. */
    String name() {
        return mojo.getMojoDescriptor().getPluginDescriptor().getGoalPrefix() + ":" + mojo.getExecutionId();
    }

    /** Why its tests will run without the agent that a property holds, with the fix. Empty if they get it. */
    Optional<String> whyNoAgent(String property) {
        if (parameter("forkCount").matches("0+(\\.0*)?C?")) {
            return Optional.of("its forkCount is 0; let it fork");
        }
        String argLine = LATE_PROPERTY
                .matcher(parameter("argLine"))
                .replaceAll(late -> Matcher.quoteReplacement(
                        session.getCurrentProject().getProperties().getProperty(late.group(1), "")));
        return AgentArgument.isIn(argLine)
                ? Optional.empty()
                : Optional.of("its argLine leaves the agent out; start that argLine with @{" + property + "}");
    }

    private String parameter(String name) {
        Xpp3Dom value = mojo.getConfiguration().getChild(name);
        try {
            Object given = value == null
                    ? null
                    : new PluginParameterExpressionEvaluator(session, mojo).evaluate(value.getValue());
            return Objects.toString(given, "").strip();
        } catch (ExpressionEvaluationException e) {
            throw new IllegalStateException("cannot read the " + name + " of " + name(), e);
        }
    }
}
