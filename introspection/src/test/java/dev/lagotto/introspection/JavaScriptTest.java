package dev.lagotto.introspection;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.instrumentation.InstrumentableNode;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.management.ExecutionListener;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Stock GraalJS, in a Context that was built with no option. */
class JavaScriptTest {
    private static final String PROGRAM = """
            function fib(n) {
              if (n < 2) return n;
              return fib(n - 1) + fib(n - 2);
            }
            function join(a, b) {
              return a + b;
            }
            fib(10); join(1, 2); join('a', 'b');
            [3, 1, 2].map(x => x * 0.5).sort().join();
            """;

    private final Context context = Context.create("js");

    @BeforeEach
    void runProgram() {
        context.eval(Source.newBuilder("js", PROGRAM, "program.js").buildLiteral());
    }

    @AfterEach
    void close() {
        context.close();
    }

    @Test
    void aSingleNodeOverflows() {
        JSAddNode node = (JSAddNode) JSAddNode.createUnoptimized();
        node.execute(1, 2);
        assertThat(NodeSnapshot.of(node).active()).containsExactly("doInt");
        node.execute(Integer.MAX_VALUE, 1);
        assertThat(NodeSnapshot.of(node).active()).containsExactly("doIntOverflow");
        assertThat(NodeSnapshot.of(node).specialization("doInt").isRewritten()).isTrue();
    }

    @Test
    void nodesAreSelectedByClassRootAndLine() {
        TreeSnapshot additions = TreeSnapshot.of(context).ofClass(JSAddNode.class);
        assertThat(additions.atLine("program.js", 3).nodes()).singleElement().satisfies(add -> {
            assertThat(add.active()).containsExactly("doInt");
            assertThat(add.rootName()).isEqualTo("fib");
            assertThat(add.sourceSection().getCharacters()).hasToString("fib(n - 1) + fib(n - 2)");
        });
        assertThat(additions.inRoot("join").nodes())
                .extracting(NodeSnapshot::morphism)
                .containsExactly(Morphism.POLYMORPHIC);
        assertThat(additions.atLine("other.js", 3).nodes()).isEmpty();
        assertThat(additions.atLine(2).nodes()).isEmpty();
    }

    @Test
    void builtinsAreFoundToo() {
        assertThat(TreeSnapshot.of(context).ofClass("JSArrayMapNode").nodes()).isNotEmpty();
        assertThat(TreeSnapshot.of(context).ofClass("JSArraySortNode").nodes()).isNotEmpty();
    }

    @Test
    void everyDslNodeThatTruffleVisitsComesOnce() {
        List<Node> found = TreeSnapshot.of(context).nodes().stream()
                .filter(node -> node.inlineTarget() == null)
                .map(NodeSnapshot::node)
                .toList();
        assertThat(found).doesNotHaveDuplicates();
        Set<RootNode> roots =
                found.stream().map(Node::getRootNode).filter(Objects::nonNull).collect(Collectors.toSet());
        List<Node> visited = roots.stream()
                .flatMap(root -> NodeUtil.findAllNodeInstances(root, Node.class).stream())
                .filter(node -> node.getClass().getSimpleName().endsWith("NodeGen"))
                .toList();
        assertThat(found).containsAll(visited).hasSizeGreaterThan(20);
    }

    @Test
    void lookingLeavesEveryNodeAndStateWordAsItWas() throws ReflectiveOperationException {
        RootNode root = rootOfFunction("join");
        Map<List<Object>, Object> before = fieldsBelow(root);
        assertThat(before.keySet()).anyMatch(key -> key.get(1).equals("state_0_"));

        TreeSnapshot.of(context)
                .nodes()
                .forEach(node ->
                        assertThat(node + node.path() + node.sourceSection()).isNotEmpty());

        assertThat(fieldsBelow(root)).isEqualTo(before);
    }

    @Test
    void aSecondRunChangesNothingAndANewTypeDoes() {
        TreeSnapshot before = TreeSnapshot.of(context).inRoot("join");
        Value join = context.getBindings("js").getMember("join");
        join.execute(3, 4);
        assertThat(before.retake().changesSince(before).isEmpty()).isTrue();
        join.execute(0.5, 0.25);
        assertThat(before.retake().changesSince(before).changed())
                .extracting(NodeChanges::activated)
                .contains(List.of("doDouble"));
    }

    @Test
    void aNodeUnderAnInstrumentationWrapperIsFound() {
        ExecutionListener listener = ExecutionListener.newBuilder()
                .expressions(true)
                .onEnter(event -> {})
                .attach(context.getEngine());
        try (listener) {
            context.eval("js", "join(1, 2)");
            assertThat(TreeSnapshot.of(context)
                            .ofClass(JSAddNode.class)
                            .inRoot("join")
                            .nodes())
                    .singleElement()
                    .satisfies(add -> {
                        assertThat(add.node().getParent()).isInstanceOf(InstrumentableNode.WrapperNode.class);
                        assertThat(add.active()).contains("doInt");
                        assertThat(NodeSnapshot.of(add.node().getParent()).node())
                                .isSameAs(add.node());
                    });
        }
    }

    /** Reaches a function's tree without Lagotto, so that the first look is among those checked. */
    private RootNode rootOfFunction(String name) throws ReflectiveOperationException {
        Value function = context.eval("js", name);
        Field receiver = Value.class.getSuperclass().getDeclaredField("receiver");
        receiver.setAccessible(true);
        return ((RootCallTarget) ((JSFunctionObject) receiver.get(function))
                        .getFunctionData()
                        .getCallTarget())
                .getRootNode();
    }

    /** Each node below the root, with its int fields and its parent. */
    private static Map<List<Object>, Object> fieldsBelow(RootNode root) throws IllegalAccessException {
        Map<List<Object>, Object> fields = new HashMap<>();
        for (Node node : NodeUtil.findAllNodeInstances(root, Node.class)) {
            fields.put(List.of(node, "parent"), node.getParent());
            for (Field field : node.getClass().getDeclaredFields()) {
                if (field.getType() == int.class) {
                    field.setAccessible(true);
                    fields.put(List.of(node, field.getName()), field.get(node));
                }
            }
        }
        return fields;
    }
}
