package dev.lagotto.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.codehaus.plexus.util.cli.CommandLineUtils;
import org.junit.jupiter.api.Test;

class AgentArgumentTest {
    private static final Path JAR = Path.of("lagotto-recorder-1-agent.jar");

    @Test
    void staysOneArgumentWithSpacesCommasAndApostrophes() throws Exception {
        String agent = AgentArgument.of(JAR, Path.of("Jo's work, old"), List.of("a.*", "b.*"), List.of("*Test"));

        assertThat(CommandLineUtils.translateCommandline(agent))
                .containsExactly("-javaagent:" + JAR + "=out=Jo's work,, old,include=a.*:b.*,exclude=*Test");
    }

    @Test
    void keepsOtherAgentsAndReplacesItsOwn() {
        String first = AgentArgument.of(JAR, Path.of("first"), List.of(), List.of());
        String second = AgentArgument.of(JAR, Path.of("second"), List.of(), List.of());
        String others = "\"-javaagent:jacoco.jar=destfile=a b\" -Xmx1g";

        assertThat(AgentArgument.addTo(AgentArgument.addTo(others, first), second))
                .isEqualTo(others + " " + second);
    }
}
