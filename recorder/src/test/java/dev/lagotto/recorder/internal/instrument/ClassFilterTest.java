package dev.lagotto.recorder.internal.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassFilterTest {
    @ParameterizedTest
    @CsvSource({
        "a.*,a.b.Add,true", "a/b/*,a.b.Add,true", "a.Ops,a.Ops$Add,true", "a.Ops.Add,a.Ops$Add,true",
        "*.Add,a.Ops$Add,true", "a.Op,a.Ops,false", "a.b,a.b.Add,false", "a.A?d,a.Add,true"
    })
    void matchesBinaryNames(String pattern, String name, boolean matches) {
        assertThat(new ClassFilter(List.of(pattern), List.of()).accepts(name)).isEqualTo(matches);
        assertThat(new ClassFilter(List.of(), List.of(pattern)).accepts(name)).isEqualTo(!matches);
    }
}
