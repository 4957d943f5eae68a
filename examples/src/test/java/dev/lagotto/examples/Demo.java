package dev.lagotto.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.examples.nodes.HalveNode;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.NodeVerifier;
import dev.lagotto.verifier.ValueSet;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.api.Test;

/** What the README's first command shows. Only the demo profile runs it, and lets it print. */
class Demo {
    @Test
    void printsAFaultThatTheVerifierFinds() {
        List<Fault> faults = NodeVerifier.forClass(HalveNode.class)
                .withValues(ValueSet.numericEdges())
                .equatingIntegersAndFloats()
                .run()
                .faults();

        assertThat(faults).isNotEmpty();
        System.out.println("The verifier found a fault in HalveNode");
        System.out.println("  " + faults.get(0).summary());
        System.out.println();
    }

    /** The summary after the tests marks the site that sees three shapes. */
    @Test
    void runsAProgramWithAMegamorphicSite() throws IOException {
        try (Context context = Context.create("pup")) {
            Source program =
                    Source.newBuilder("pup", new File("demo/shapes.pup")).build();
            assertThat(context.eval(program).asInt()).isEqualTo(700);
        }
    }
}
