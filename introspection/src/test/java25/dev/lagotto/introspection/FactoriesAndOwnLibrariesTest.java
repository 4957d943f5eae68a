package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.FixtureRoot;
import dev.lagotto.fixtures.jdk25.Builtins.BuiltinNode;
import dev.lagotto.fixtures.jdk25.ProbeExports.Tagged;
import dev.lagotto.fixtures.jdk25.ProbeLibrary;
import java.util.List;
import org.junit.jupiter.api.Test;

class FactoriesAndOwnLibrariesTest {
    @Test
    void aBuiltinMadeByItsFactory() {
        BuiltinNode node = BuiltinNode.ofArgument();
        assertThat(new FixtureRoot("builtin", node).getCallTarget().call("a")).isEqualTo("doString");
        assertThat(NodeSnapshot.of(node).nodeClass()).isEqualTo(BuiltinNode.class);
        assertThat(NodeSnapshot.of(node).active()).containsExactly("doString");
    }

    @Test
    void aDefaultExportWithAFallback() {
        ProbeLibrary library = adopt(ProbeLibrary.getFactory().create(1));
        assertThat(library.probe(1, "a")).isEqualTo("Probe.doOther");
        assertThat(NodeSnapshot.of(library).active()).containsExactly("Probe.doOther");
    }

    @Test
    void anExportWithItsOwnAccepts() {
        Tagged receiver = new Tagged(7);
        ProbeLibrary library = adopt(ProbeLibrary.getFactory().create(receiver));
        library.probe(receiver, 0.5);
        NodeSnapshot snapshot = NodeSnapshot.of(library);
        assertThat(snapshot.cachedNode("probe", "kind").active()).containsExactly("doDouble");
    }

    @Test
    void aDispatchedLibraryHoldsOneExportForEachReceiver() {
        ProbeLibrary library = adopt(ProbeLibrary.getFactory().createDispatched(3));
        library.probe(new Tagged(1), 1);
        library.probe(new Tagged(2), "a");
        assertThat(TreeSnapshot.of(library).ofClass(KindNode.class).nodes())
                .extracting(NodeSnapshot::active)
                .containsExactlyInAnyOrder(List.of("doInt"), List.of("doString"));
    }
}
