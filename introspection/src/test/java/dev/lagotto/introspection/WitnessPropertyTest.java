package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.introspection.oracle.Build;
import dev.lagotto.introspection.oracle.Driver;
import dev.lagotto.introspection.oracle.Dump;
import dev.lagotto.introspection.oracle.FixtureLoader;
import dev.lagotto.introspection.oracle.Inputs;
import dev.lagotto.introspection.oracle.IntrospectionOracle;
import dev.lagotto.introspection.oracle.StateInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** After every step of a random history, the snapshot of each fixture agrees with three independent accounts. */
class WitnessPropertyTest {
    /** Fresh classes: the first histories are read by reflection, the later ones by generated accessors. */
    private static final FixtureLoader LOADER = FixtureLoader.ofBuiltFixtures();

    private static final Map<Class<?>, List<StateInfo.Bit>> BITS = new HashMap<>();

    @Property(tries = 25, seed = "20270102", shrinking = ShrinkingMode.OFF)
    void snapshotsAgreeWithWitnessIntrospectionAndStateInfo(@ForAll long seed) throws Exception {
        for (Class<?> fixture : Fixtures.witnessClasses()) {
            drive(LOADER.create(fixture), new Inputs(seed));
        }
    }

    private static void drive(Node node, Inputs inputs) throws Exception {
        Set<Object> ran = new HashSet<>();
        NodeSnapshot before = NodeSnapshot.of(node);
        for (int step = 0; step < 16; step++) {
            Object witness = Driver.execute(node, inputs.next());
            ran.add(witness);
            NodeSnapshot now = NodeSnapshot.of(node);
            if (witness != null) {
                assertThat(now.active()).as("%s", now).contains((String) witness);
            }
            assertThat(now.isStateless() || ran.containsAll(now.active()))
                    .as("only %s ran:%n%s", ran, now)
                    .isTrue();
            IntrospectionOracle.check(now);
            checkStateInfo(node, now);
            checkChanges(before, now);
            inputs.age();
            before = NodeSnapshot.of(node);
            IntrospectionOracle.check(before);
        }
        assertThat(Dump.of(NodeSnapshot.of(node.deepCopy()))).as("a copy").isEqualTo(Dump.of(before));
        assertThat(Dump.of(NodeSnapshot.of(adopt(node.deepCopy()))))
                .as("an adopted copy")
                .isEqualTo(Dump.of(before));
        assertThat(TreeSnapshot.of(node).changesSince(TreeSnapshot.of(node)).isEmpty())
                .isTrue();
    }

    private static void checkStateInfo(Node node, NodeSnapshot snapshot) throws Exception {
        if (!BITS.containsKey(node.getClass())) {
            BITS.put(node.getClass(), StateInfo.of(node.getClass(), Build.generatedFixtureSources()));
        }
        Set<String> installed = new HashSet<>();
        Set<String> rewritten = new HashSet<>();
        for (StateInfo.Bit bit : BITS.get(node.getClass())) {
            if (bit.isSetIn(node)) {
                (bit.isRewrite() ? rewritten : installed).add(bit.method());
            }
        }
        assertThat(BITS.get(node.getClass()).isEmpty())
                .as("no bits in%n%s", snapshot)
                .isEqualTo(snapshot.isStateless());
        if (!snapshot.isStateless()) {
            assertThat(installed).as("%s", snapshot).containsAll(methods(snapshot, SpecializationState::isActive));
            assertThat(methods(snapshot, SpecializationState::isRewritten))
                    .as("%s", snapshot)
                    .isEqualTo(rewritten);
        }
    }

    private static Set<String> methods(NodeSnapshot snapshot, Predicate<SpecializationState> test) {
        return snapshot.specializations().stream()
                .filter(test)
                .map(state -> state.name().replaceFirst("\\(.*", ""))
                .collect(Collectors.toSet());
    }

    private static void checkChanges(NodeSnapshot before, NodeSnapshot now) {
        NodeChanges changes = now.changesSince(before);
        List<String> active = new ArrayList<>(before.active());
        active.addAll(changes.activated());
        Stream.of(changes.replaced(), changes.rewritten(), changes.deactivated())
                .forEach(active::removeAll);
        assertThat(active).as("%s%nto%n%s", before, now).containsExactlyInAnyOrderElementsOf(now.active());
        if (!Dump.of(before).equals(Dump.of(now))) {
            assertThat(changes.isEmpty())
                    .as("no change from%n%s%nto%n%s", before, now)
                    .isFalse();
        }
    }
}
