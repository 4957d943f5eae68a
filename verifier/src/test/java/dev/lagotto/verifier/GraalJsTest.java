package dev.lagotto.verifier;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.lang.JavaScriptLanguage;
import com.oracle.truffle.js.nodes.binary.JSSubtractNode;
import com.oracle.truffle.js.nodes.cast.JSToNumberNode;
import com.oracle.truffle.js.nodes.cast.JSToObjectNode;
import com.oracle.truffle.js.runtime.BigInt;
import com.oracle.truffle.js.runtime.SafeInteger;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.lagotto.introspection.MisuseException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Stock GraalJS: the verifier raises no false alarm, and all that it does find has a known reason. */
class GraalJsTest {
    private static final long BUDGET = 12_000;

    private static Context context;

    @BeforeAll
    static void enter() {
        context = Context.newBuilder("js").allowAllAccess(true).build();
        context.initialize("js");
        context.enter();
    }

    @AfterAll
    static void leave() {
        context.leave();
        context.close();
    }

    private static Object evaluate(String code) {
        return JavaScriptLanguage.getCurrentEnv()
                .parsePublic(Source.newBuilder("js", code, "value").build())
                .call();
    }

    private static Map<String, List<Fault>> findings(long budget, Object... values) {
        Map<String, List<Fault>> findings = new TreeMap<>();
        for (Map.Entry<String, NodeVerifier<?>> node : GraalJsNodes.all()) {
            List<Fault> faults =
                    node.getValue().withValues(values).withBudget(budget).run().faults();
            if (!faults.isEmpty()) {
                findings.put(node.getKey(), faults);
            }
        }
        return findings;
    }

    @Test
    void nodesAreSoundOnTheValuesThatGraalJsGivesThem() {
        assertThat(GraalJsNodes.all()).hasSizeGreaterThanOrEqualTo(30);
        Map<String, List<Fault>> findings = findings(
                BUDGET,
                0,
                -1,
                Integer.MAX_VALUE,
                -0.0,
                0.5,
                SafeInteger.valueOf(1L << 40),
                (1L << 53) + 1,
                BigInt.valueOf(2),
                Undefined.instance,
                Strings.fromJavaString("1"),
                Symbol.SYMBOL_ITERATOR,
                evaluate("[7]"),
                ForeignValue.NULL,
                ForeignValue.BOXED_DOUBLE);

        // A precondition that its Javadoc states: comparisons call it only on what JSToPrimitiveNode returns.
        assertThat(findings).containsOnlyKeys("JSToStringOrNumberNode");
        assertThat(findings.get("JSToStringOrNumberNode"))
                .extracting(Fault::summary)
                .containsExactly("no specialization takes ForeignValue arguments, such as (ForeignValue.NULL)");
    }

    /** A precondition: ImportValueNode turns these into a TruffleString or a double before any such node sees them. */
    @Test
    void nodesDoNotTakeJavaStringsOrFloats() {
        Map<String, List<Fault>> findings = findings(1, 0, "a", 0.5f);

        assertThat(findings)
                .containsKeys("JSEqualNode", "JSIdenticalNode", "JSToBooleanNode", "JSToNumberNode", "JSToStringNode");
        assertThat(findings.values())
                .allSatisfy(faults -> assertThat(faults)
                        .allMatch(fault ->
                                fault.check() == Check.TOTAL && fault.summary().matches(".*(\"a\"|0\\.5f).*")));
    }

    /** A precondition: GraalJS switches every string that it imports to UTF-16. */
    @Test
    void nodesDoNotTakeStringsInOtherEncodings() {
        Map<String, List<Fault>> findings =
                findings(1, TruffleString.fromJavaStringUncached("\u20ac", TruffleString.Encoding.UTF_8));

        assertThat(findings).containsKeys("JSAddNode", "JSToNumberNode");
        assertThat(findings.values())
                .allSatisfy(faults -> assertThat(faults)
                        .allMatch(fault -> fault.details().contains("not compatible to the expected encoding")));
    }

    /** Not a fault, as no guest can tell: JavaScript shows 0 and 0.0 alike. */
    @Test
    void aResultChangesItsBoxWithTheState() {
        NodeVerifier<?> subtract = NodeVerifier.forNode(() -> (JSSubtractNode) JSSubtractNode.create(null, null))
                .executing((node, a, b) -> node.execute(a, b))
                .withValues(0, 0.5);
        assertThat(subtract.verify().isExhaustive()).isTrue();
        assertThat(Planted.onlyFault(Check.ORDER, subtract.comparingWith(Object::equals))
                        .summary())
                .isEqualTo("(0, 0) gives 0 on a fresh node, but gives 0.0 after 1 other call");
    }

    @Test
    void aNodeServesTwoContexts() {
        try (Engine engine = Engine.create("js");
                Context first = Context.newBuilder("js").engine(engine).build();
                Context second = Context.newBuilder("js").engine(engine).build()) {
            first.initialize("js");
            second.initialize("js");
            Verification verification = NodeVerifier.forNode(JSToObjectNode::create)
                    .executing((node, a) -> node.execute(a))
                    .withValues(1, Undefined.instance, ValueSet.fresh(() -> evaluate("({})")))
                    .acrossContexts(first, second)
                    .withBudget(2000)
                    .verify();
            assertThat(verification.checks()).contains(Check.CONTEXTS);
        }
    }

    @Test
    void polyglotValuesAreUnwrappedAndPrintedWithTheirClasses() {
        Value one = context.eval("js", "new (class Cat {})");
        Value other = context.eval("js", "new (class Dog {})");
        Supplier<Planted.Unary> firstType = () -> new Planted.Unary() {
            Object first;

            @Override
            Object execute(Object value) {
                first = first == null ? value : first;
                return JSObject.getPrototype((JSDynamicObject) first);
            }
        };

        assertThat(Planted.onlyFault(Check.ORDER, Planted.unary(firstType, one, other))
                        .details())
                .contains("Cat", "Dog", ".call(verifier.value(0, 0))");
    }

    @Test
    void aCallThatHangsInAnEnteredContextGivesItBack() {
        Value spin = context.eval("js", "(function() { while (true) {} })");

        assertThat(NodeVerifier.forClass(JSToNumberNode.class)
                        .withValues(context.eval("js", "f => ({valueOf: f})").execute(spin))
                        .withTimeLimit(Duration.ofMillis(500))
                        .run()
                        .faults())
                .singleElement()
                .satisfies(fault -> assertThat(fault.summary()).endsWith("did not return within 500 ms"));
        assertThat(context.eval("js", "1 + 1").asInt()).isEqualTo(2);
    }

    @Test
    void mostOperatorAndConversionNodesNeedOnlyTheirClassAndValues() throws Exception {
        List<Class<?>> nodeClasses = GraalJsNodes.dslNodesOf("binary|unary|cast");
        List<String> refusals = new ArrayList<>();
        for (Class<?> nodeClass : nodeClasses) {
            try {
                NodeVerifier.forClass(nodeClass)
                        .withValues(1)
                        .withBudget(1)
                        .withoutFurtherValues()
                        .run();
            } catch (MisuseException refusal) {
                refusals.add(refusal.getMessage());
            }
        }

        assertThat(nodeClasses).hasSizeGreaterThan(100);
        assertThat(refusals).hasSizeLessThan(nodeClasses.size() / 10);
    }
}
