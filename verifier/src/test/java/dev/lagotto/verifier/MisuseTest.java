package dev.lagotto.verifier;

import static dev.lagotto.verifier.Planted.unary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lagotto.introspection.MisuseException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MisuseTest {
    private static final class Lambda extends Planted.Unary {
        private final Function<Object, Object> body;

        Lambda(Function<Object, Object> body) {
            this.body = body;
        }

        @Override
        Object execute(Object value) {
            return body.apply(value);
        }
    }

    private static NodeVerifier<Planted.Unary> running(Function<Object, Object> body, Object... values) {
        return unary(() -> new Lambda(body), values);
    }

    private static void refuses(NodeVerifier<?> verifier, String message) {
        assertThatThrownBy(verifier::verify).isInstanceOf(MisuseException.class).hasMessageContaining(message);
    }

    @Test
    void incompleteSettings() {
        refuses(running(a -> a), "There are no values for argument 0.");
        refuses(running(a -> a, 1).excludingType(Number.class), "Every input is excluded.");
        refuses(NodeVerifier.forNode(() -> new Lambda(a -> a)).withValues(1), "Say how to execute the node");
        refuses(running(a -> a, 1).withValuesFor(1, 2), "withValuesFor names argument 1");
        refuses(running(a -> a, 1).excludingInput(1, 2), "excludingInput(...) does not fit");
        refuses(running(a -> a, 1).agreeingWith((a, b) -> a), "The reference function takes 2");
        refuses(running(a -> a, 1).skipping(Check.values()), "Every check is skipped.");
        refuses(running(a -> a, 1).requiringEverySpecialization(), "The node has no specializations.");
    }

    @Test
    void aLambdaThatExecutesAnotherNode() {
        Planted.Unary other = UncachedTestFactory.AbsNodeGen.getUncached();
        refuses(
                unary(UncachedTestFactory.AbsNodeGen::create, 1).executing((node, a) -> other.execute(a)),
                "must execute the node that it is given");
    }

    @Test
    void tooManyInputs() {
        refuses(
                running(a -> a, ValueSet.range(0, 100)).executing((node, a, b, c, d) -> a),
                "combine to 100000000 inputs");
    }

    @Test
    void aFactoryThatMakesNoNewNode() {
        Lambda[] pool = {new Lambda(a -> a), new Lambda(a -> a), new Lambda(a -> a)};
        AtomicInteger next = new AtomicInteger();
        refuses(unary(() -> pool[2], 1), "returned the same Lambda twice");
        refuses(unary(() -> pool[next.getAndIncrement() % 2], 1), "returned the same Lambda twice");
        refuses(unary(UncachedTestFactory.AbsNodeGen::getUncached, 1), "a new cached node");
        refuses(unary(() -> null, 1), "The factory returned null.");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 7, 11})
    void aNodeThatChangesItsMindNowAndThen(int period) {
        AtomicInteger calls = new AtomicInteger();
        refuses(running(a -> calls.incrementAndGet() / period % 2, 1, 2), "Two fresh nodes answered");
        refuses(running(a -> calls.incrementAndGet() % (period + 1) == 0, 1, 2, 3), "Two fresh nodes answered");
    }

    @Test
    void aMutatedValueNeedsASupplier() {
        Function<Object, Object> increment = a -> ++((int[]) a)[0];
        refuses(running(increment, (Object) new int[1]), "pass it as ValueSet.fresh(");
        assertThat(running(increment, ValueSet.fresh(() -> new int[1])).verify().isExhaustive())
                .isTrue();
    }

    @Test
    void aSupplierOrComparisonThatThrows() {
        refuses(
                running(a -> a, ValueSet.fresh(() -> List.of().iterator().next())),
                "A supplier given to ValueSet.fresh threw");
        refuses(
                running(a -> a, "a").comparingWith((a, b) -> (int) a == (int) b),
                "The comparison given to comparingWith threw");
    }

    @Test
    void anIllFormedReplay() {
        NodeVerifier<?> verifier = running(a -> a, 1);
        assertThatThrownBy(verifier.replay()::verify).hasMessageContaining("no call");
        assertThatThrownBy(verifier.replay()::switchNode).hasMessageContaining("Call copy() first.");
        assertThatThrownBy(verifier.replay()::switchContext).hasMessageContaining("acrossContexts");
        assertThatThrownBy(() -> verifier.replay().call(1, 2)).hasMessageContaining("takes 1");
        assertThatThrownBy(verifier.replay().uncached().call(1)::verify).hasMessageContaining("no uncached version");
        assertThatThrownBy(() -> verifier.value(0, 1)).isInstanceOf(MisuseException.class);
    }
}
