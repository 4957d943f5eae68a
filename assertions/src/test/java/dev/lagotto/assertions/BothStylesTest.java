package dev.lagotto.assertions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.assertj.AbstractNodeAssert;
import dev.lagotto.assertj.NodeAssertions;
import dev.lagotto.hamcrest.NodeMatchers;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.hamcrest.Matcher;
import org.hamcrest.StringDescription;

/** Each state check, in both styles and negated, against a model of a cache with two entries. */
class BothStylesTest {
    @Property(seed = "2", tries = 60)
    void agreeWithTheModel(
            @ForAll @Size(max = 4) List<@IntRange(max = 3) Integer> inputs, @ForAll @IntRange(max = 2) int n)
            throws Exception {
        Node node = Nodes.call(inputs.toArray());
        List<Integer> seen = inputs.stream().distinct().toList();
        boolean generic = seen.size() > 2;
        List<Integer> cached = generic ? List.of() : seen;
        Object name = new String[] {"doCached"};

        both(node, seen.isEmpty(), "isUninitialized", "isInitialized");
        both(node, cached.size() == 1, "isMonomorphic", "isNotMonomorphic");
        both(node, cached.size() == 1, "isMonomorphicOn", "isNotMonomorphicOn", "doCached");
        both(node, false, "isMonomorphicOn", "isNotMonomorphicOn", "doGeneric");
        both(node, cached.size() == 2, "isPolymorphic", "isNotPolymorphic");
        both(node, generic, "isMegamorphic", "isNotMegamorphic");
        both(node, !cached.isEmpty(), "hasActive", "doesNotHaveActive", name);
        both(node, !cached.isEmpty(), "hasOnlyActive", "doesNotHaveOnlyActive", name);
        both(node, generic, "hasReplaced", "doesNotHaveReplaced", name);
        both(node, generic, "hasExcluded", "doesNotHaveExcluded", name);
        both(node, false, "hasRewritten", "doesNotHaveRewritten", name);
        both(node, cached.size() == n, "hasInstances", "doesNotHaveInstances", "doCached", n);
        both(node, cached.contains(n), "hasCachedValue", "doesNotHaveCachedValue", "doCached", "cachedValue", n);
        both(node, !generic, "hasCachedValues", "doesNotHaveCachedValues", "doCached", "cachedValue", seen.toArray());
    }

    private static void both(Node node, boolean truth, String check, String negation, Object... arguments)
            throws Exception {
        one(node, truth, check, arguments);
        one(node, !truth, negation, arguments);
    }

    private static void one(Node node, boolean truth, String check, Object[] arguments) throws Exception {
        Matcher<?> matcher = (Matcher<?>) method(NodeMatchers.class, check).invoke(null, arguments);
        Throwable thrown = catchThrowable(
                () -> method(AbstractNodeAssert.class, check).invoke(NodeAssertions.assertThat(node), arguments));
        assertThat(matcher.matches(node)).as(check).isEqualTo(truth);
        assertThat(thrown == null).as(check).isEqualTo(truth);
        if (!truth) {
            StringDescription mismatch = new StringDescription();
            matcher.describeMismatch(node, mismatch);
            assertThat(thrown.getCause())
                    .isInstanceOf(AssertionError.class)
                    .hasMessage(matcher.toString().replace("a node", "Expected CallNode") + "\nbut " + mismatch);
        }
    }

    private static Method method(Class<?> owner, String name) {
        return Arrays.stream(owner.getMethods())
                .filter(method -> method.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
