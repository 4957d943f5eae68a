package dev.lagotto.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.recorder.data.DataFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

class ClassTemplateTest {
    @SpecializationTest(record = true)
    @ExpectSpecializations(active = "doInt")
    @ParameterizedClass(name = "of {0}")
    @ValueSource(ints = {1, 2})
    static class Cases {
        @Parameter
        int value;

        @NodeUnderTest
        NegateNode node;

        @Test
        void once() {
            node.execute(value);
        }

        @Nested
        @ParameterizedClass(name = "plus {0}")
        @ValueSource(ints = 3)
        class Inner {
            @Parameter
            int more;

            @RepeatedTest(value = 1, name = "again")
            void repeated() {
                node.execute(value + more);
            }
        }
    }

    @Test
    void eachInvocationHasANodeAndANameOfItsOwn(@TempDir Path output) throws IOException {
        Run.of(Cases.class, Map.of("lagotto.output", output.toString())).passes(4);

        String prefix = Cases.class.getName();
        assertThat(DataFiles.merge(DataFiles.list(output)).tests())
                .containsOnlyKeys(
                        prefix + ".once of 1",
                        prefix + ".once of 2",
                        prefix + "$Inner.repeated of 1 plus 3 again",
                        prefix + "$Inner.repeated of 2 plus 3 again");
    }
}
