package dev.lagotto.assertions;

import static dev.lagotto.hamcrest.NodeMatchers.*;
import static org.hamcrest.CoreMatchers.not;
import static org.hamcrest.MatcherAssert.assertThat;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.TreeSnapshot;
import java.util.List;
import org.hamcrest.Matcher;

/** The program of {@link OneLibraryTest} that has only Hamcrest. */
final class HamcrestUser {
    private HamcrestUser() {}

    public static void main(String[] args) {
        System.out.println("loaded from "
                + Matcher.class.getProtectionDomain().getCodeSource().getLocation());
        Node node = Nodes.negate(1, 2);
        assertThat(node, hasOnlyActive("doGeneric"));
        assertThat(Nodes.call(1), hasCachedNode("doCached", "kind", not(hasActive("doOther"))));
        assertThat(TreeSnapshot.of(node), someNode(not(isMonomorphic())));
        List<Matcher<Object>> failing = List.of(
                hasActive("doInt"),
                not(hasActive("doIntt")),
                hasCachedNode("doInt", "cachedValue", not(isMonomorphic())));
        for (Matcher<Object> matcher : failing) {
            try {
                assertThat(node, matcher);
            } catch (AssertionError | MisuseException expected) {
                System.out.println(expected.getMessage());
            }
        }
    }
}
