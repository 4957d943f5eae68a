package consumer;

import static dev.lagotto.hamcrest.NodeMatchers.hasActive;
import static dev.lagotto.hamcrest.NodeMatchers.hasInstances;
import static dev.lagotto.hamcrest.NodeMatchers.hasOnlyActive;
import static dev.lagotto.hamcrest.NodeMatchers.hasReplaced;
import static org.hamcrest.CoreMatchers.allOf;
import static org.hamcrest.CoreMatchers.containsString;
import static org.hamcrest.CoreMatchers.not;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.junit.Assert.assertThrows;

import org.hamcrest.Matcher;
import org.junit.Before;
import org.junit.Test;

public class SignNodeTest {
    private final SignNode node = SignNodeGen.create();

    @Before
    public void goGeneric() {
        node.execute(1);
        node.execute(2);
    }

    @Test
    public void matches() {
        assertThat(node, allOf(hasOnlyActive("doGeneric"), hasReplaced("doCached"), hasInstances("doCached", 0)));
    }

    @Test
    public void explainsAFailure() {
        AssertionError failure = assertThrows(AssertionError.class, () -> assertThat(node, hasActive("doCached")));
        assertThat(failure.getMessage(), containsString("replaced by doGeneric"));
    }

    @Test
    public void refusesAMisspeltNameUnderNot() {
        assertThrows(IllegalArgumentException.class, () -> assertThat(node, not(hasActive("doCashed"))));
    }

    @Test
    public void lagottoBringsNoOtherTestLibrary() {
        assertThat(Matcher.class.getResource("Matcher.class").toString(), containsString("hamcrest-core-1.3"));
        assertThrows(ClassNotFoundException.class, () -> Class.forName("org.assertj.core.api.Assertions"));
        assertThrows(ClassNotFoundException.class, () -> Class.forName("org.junit.jupiter.api.Test"));
        assertThrows(ClassNotFoundException.class, () -> Class.forName("org.objectweb.asm.ClassReader"));
    }
}
