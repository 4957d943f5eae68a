package dev.lagotto.compilation;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.nodes.DirectCallNode;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.runtime.OptimizedCallTarget;
import com.oracle.truffle.runtime.OptimizedOSRLoopNode;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.GuestVerifier;
import dev.lagotto.verifier.NodeVerifier;
import dev.lagotto.verifier.ValueSet;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;

/** The rest of Lagotto, on the runtime that has real profiles, splitting and on-stack replacement. */
class OptimizingRuntimeIT {
    @Test
    void snapshotsShowRealProfiles() {
        AbsNode node = AbsNode.create();
        CallTarget target = UnaryRoot.target("abs", node);
        target.call(1);
        Object before =
                NodeSnapshot.of(node).specialization("doInt").profiles(0).get("negative");

        assertThat(node)
                .when(() -> target.call(-1))
                .changesState()
                .when(() -> target.call(-2))
                .changesNothing();

        assertThat(before).hasToString("uninitialized");
        assertThat(NodeSnapshot.of(node).specialization("doInt").profiles(0).get("negative"))
                .hasToString("entered");
    }

    @Test
    void lookingKeepsCodeCompiledAndSeesItsRewrite() {
        AbsNode node = AbsNode.create();
        OptimizedCallTarget target = (OptimizedCallTarget) UnaryRoot.target("abs", node);
        CompilationCheck.of(target).withInput(-1).verify();

        assertThat(TreeSnapshot.of(target)).isMonomorphicOn("doInt");
        assertThat(target.isValidLastTier()).isTrue();
        assertThat(node)
                .when(() -> target.call(Integer.MIN_VALUE))
                .rewrites("doInt")
                .activates("doWide");
    }

    @Test
    void eachSplitHasItsOwnState() {
        try (Context context = foregroundContext()) {
            context.eval("js", """
                    function add(a, b) { return a + b; }
                    function numbers() { return add(1, 2); }
                    function strings() { return add("a", "b"); }
                    numbers(); strings();
                    """);
            for (Node node : TreeSnapshot.of(context).handWrittenNodes()) {
                if (node instanceof DirectCallNode call
                        && call.getCurrentRootNode().getName().equals("add")) {
                    assertThat(call.cloneCallTarget()).isTrue();
                }
            }
            context.eval("js", "numbers(); strings();");

            TreeSnapshot additions = TreeSnapshot.of(context).inRoot("add").ofClass("JSAddNode");
            TreeSnapshot splits = additions.where("in a split", node -> isInASplit(node));
            assertThat(splits)
                    .isMonomorphic()
                    .anySatisfy(add -> add.hasOnlyActive("doInt"))
                    .anySatisfy(add -> add.hasOnlyActive("doString"));
            assertThat(additions.where("in the original", node -> !isInASplit(node)))
                    .hasOnlyActive("doInt", "doString");
        }
    }

    @Test
    void aLoopReplacedOnTheStackIsSeenOnce() {
        try (Context context = foregroundContext()) {
            Value sum = context.eval("js", """
                    (function sum(start, n) {
                      let total = start;
                      for (let i = 0; i < n; i++) total = total + i % 2;
                      return total;
                    })
                    """);
            sum.execute(0, 300_000);

            TreeSnapshot additions = TreeSnapshot.of(context).ofClass("JSAddNode");
            Node add = additions.nodes().get(0).node();
            assertThat(NodeUtil.findParent(add, OptimizedOSRLoopNode.class)
                            .getCompiledOSRLoop()
                            .isValid())
                    .isTrue();
            assertThat(additions.nodes()).hasSize(1);
            assertThat(additions).isMonomorphicOn("doInt");

            sum.execute(Integer.MAX_VALUE - 1000, 300_000);
            assertThat(additions.retake()).allSatisfy(node -> node.hasRewritten("doInt"));
        }
    }

    @Test
    void theVerifierExploresRealProfiles() {
        NodeVerifier<AbsNode> verifier = NodeVerifier.forNode(AbsNode::create)
                .executing((node, a) -> node.execute(a))
                .withValues(ValueSet.intEdges());
        assertThat(verifier.verify().isExhaustive()).isTrue();
        assertThat(verifier.agreeingWith(a -> Math.abs((int) a)).run().faults())
                .extracting(Fault::check)
                .containsExactly(Check.REFERENCE);
    }

    /** Compiled code would keep the state of nodes that have been put back. */
    @Test
    void theGuestVerifierFindsAFaultWhereFunctionsCompileAtOnce() {
        assertThat(GuestVerifier.forLanguage(
                                "js",
                                () -> Context.newBuilder()
                                        .allowExperimentalOptions(true)
                                        .option("engine.BackgroundCompilation", "false")
                                        .option("engine.FirstTierCompilationThreshold", "20"))
                        .withValues("3", "1.5")
                        .withFunctions(2, "(a, b) => [-a, b]")
                        .withBudget(2_000)
                        .reportingTo(line -> {})
                        .run()
                        .faults())
                .anySatisfy(fault -> assertThat(fault.details()).contains("Answered by", "JSUnaryMinusNode"));
    }

    private static boolean isInASplit(NodeSnapshot node) {
        return ((OptimizedCallTarget) node.node().getRootNode().getCallTarget()).isSplit();
    }

    private static Context foregroundContext() {
        return Context.newBuilder("js")
                .allowExperimentalOptions(true)
                .option("engine.BackgroundCompilation", "false")
                .build();
    }
}
