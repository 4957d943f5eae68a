package dev.lagotto.maven;

import java.util.List;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;

/** The {@code report} goal over the classes and data of a module, the modules below it, and those that it depends on. */
@Mojo(
        name = "report-aggregate",
        aggregator = true,
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
public class ReportAggregateMojo extends ReportMojo {
    @Override
    List<MavenProject> modules() {
        return reachableModules();
    }

    @Override
    String defaultFolder() {
        return "lagotto-aggregate";
    }
}
