package dev.lagotto.recorder.internal.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lagotto.introspection.MisuseException;
import java.nio.file.Path;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentOptionsTest {
    @Test
    void readsOptionsAsPeopleTypeThem() {
        AgentOptions options = new AgentOptions(" out = a,,b c=d , include=x.*: y.*,exclude=x.Slow*,");
        assertThat(options.out()).isEqualTo(Path.of("a,b c=d").toAbsolutePath());
        assertThat(Stream.of("x.Add", "y.Add", "x.SlowAdd", "z.Add").filter(options.filter()::accepts))
                .containsExactly("x.Add", "y.Add");
        assertThat(new AgentOptions(null).out())
                .isEqualTo(Path.of("target/lagotto").toAbsolutePath());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            includes=a  | the agent has no option 'includes'; did you mean include?
            out=        | the agent option out needs a value: write out=VALUE
            out=a,out=b | the agent option out is given twice; give it once
            """)
    void namesWhatIsWrong(String text, String message) {
        assertThatThrownBy(() -> new AgentOptions(text))
                .isInstanceOf(MisuseException.class)
                .hasMessage(message);
    }

    @Property(tries = 2000, seed = "5")
    void anyTextGivesOptionsOrAClearError(@ForAll("texts") String text) {
        try {
            AgentOptions options = new AgentOptions(text);
            options.filter().accepts("a.Add$Node");
            assertThat(options.out()).isAbsolute();
        } catch (MisuseException e) {
            assertThat(e).hasMessageStartingWith("the agent ");
        }
    }

    @Provide
    Arbitrary<String> texts() {
        return Arbitraries.oneOf(
                        Arbitraries.of(
                                "out=",
                                "include=",
                                "exclude=",
                                ",",
                                ",,",
                                "=",
                                ":",
                                "*",
                                "?",
                                " ",
                                "\0",
                                "$",
                                "\ud800"),
                        Arbitraries.strings().ofMaxLength(3))
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }

    @Test
    @Timeout(10)
    void hugeOptionsTakeLittleTime() {
        assertThat(new AgentOptions("include=" + "*a".repeat(100_000) + "b")
                        .filter()
                        .accepts("a".repeat(300)))
                .isFalse();
        assertThatThrownBy(() -> new AgentOptions("x".repeat(1 << 21))).hasMessageContaining("longer than");
    }
}
