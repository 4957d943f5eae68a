package dev.lagotto.recorder;

import static dev.lagotto.recorder.Programs.agent;
import static dev.lagotto.recorder.Programs.classPath;
import static dev.lagotto.recorder.Programs.output;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.FrameDescriptor;
import dev.lagotto.fixtures.jdk25.Builtins.BuiltinNode;
import dev.lagotto.recorder.data.DataFiles;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When the class that a factory makes is loaded. */
class FactoryIT {
    private static final String LOADED = "$BuiltinNodeGen source";
    private static final String LISTED = "has the factory";

    @TempDir
    Path out;

    @Test
    void itLoadsWhenTheFirstNodeIsMadeAndCountsFromThen() throws Exception {
        assertThat(run("out=" + out)).containsSubsequence(LISTED, LOADED);
        assertThat(Histogram.of(DataFiles.merge(DataFiles.list(out))).executions(BuiltinNode.class, "doInt"))
                .isOne();
    }

    @Test
    void underAFilterItLoadsWithItsFactorySoThatReportsKnowOfIt() throws Exception {
        assertThat(run("out=" + out + ",exclude=*.BuiltinNode")).containsSubsequence(LOADED, LISTED);
    }

    private static String run(String options) throws Exception {
        return output("-verbose:class", agent(options), "-cp", classPath(), Program.class.getName());
    }

    static final class Program {
        public static void main(String[] args) {
            BuiltinNode.factory();
            System.out.println(LISTED);
            BuiltinNode.ofArgument()
                    .execute(Truffle.getRuntime().createVirtualFrame(new Object[] {1}, new FrameDescriptor()));
        }
    }
}
