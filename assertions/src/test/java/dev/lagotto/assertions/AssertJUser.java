package dev.lagotto.assertions;

import static dev.lagotto.assertj.NodeAssertions.assertThat;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.TreeSnapshot;
import java.util.List;
import org.assertj.core.api.AbstractAssert;

/** The program of {@link OneLibraryTest} that has only AssertJ. */
final class AssertJUser {
    private AssertJUser() {}

    public static void main(String[] args) {
        System.out.println("loaded from "
                + AbstractAssert.class.getProtectionDomain().getCodeSource().getLocation());
        Nodes.NegateNode node = Nodes.negate(1);
        assertThat(node).when(() -> node.execute(2)).replaces("doInt").hasOnlyActive("doGeneric");
        assertThat(TreeSnapshot.of(Nodes.call(1))).hasNoMegamorphicNodes();
        for (String name : List.of("doInt", "doIntt")) {
            try {
                assertThat(node).hasOnlyActive(name);
            } catch (AssertionError | MisuseException expected) {
                System.out.println(expected.getMessage());
            }
        }
    }
}
