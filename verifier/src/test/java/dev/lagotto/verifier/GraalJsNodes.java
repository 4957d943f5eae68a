package dev.lagotto.verifier;

import com.oracle.truffle.api.dsl.GeneratedBy;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.nodes.binary.JSAddNode;
import com.oracle.truffle.js.nodes.binary.JSBitwiseAndNode;
import com.oracle.truffle.js.nodes.binary.JSBitwiseOrNode;
import com.oracle.truffle.js.nodes.binary.JSBitwiseXorNode;
import com.oracle.truffle.js.nodes.binary.JSDivideNode;
import com.oracle.truffle.js.nodes.binary.JSEqualNode;
import com.oracle.truffle.js.nodes.binary.JSExponentiateNode;
import com.oracle.truffle.js.nodes.binary.JSGreaterOrEqualNode;
import com.oracle.truffle.js.nodes.binary.JSGreaterThanNode;
import com.oracle.truffle.js.nodes.binary.JSIdenticalNode;
import com.oracle.truffle.js.nodes.binary.JSLeftShiftNode;
import com.oracle.truffle.js.nodes.binary.JSLessOrEqualNode;
import com.oracle.truffle.js.nodes.binary.JSLessThanNode;
import com.oracle.truffle.js.nodes.binary.JSModuloNode;
import com.oracle.truffle.js.nodes.binary.JSMultiplyNode;
import com.oracle.truffle.js.nodes.binary.JSRightShiftNode;
import com.oracle.truffle.js.nodes.binary.JSSubtractNode;
import com.oracle.truffle.js.nodes.binary.JSUnsignedRightShiftNode;
import com.oracle.truffle.js.nodes.cast.JSToBigIntNode;
import com.oracle.truffle.js.nodes.cast.JSToBooleanNode;
import com.oracle.truffle.js.nodes.cast.JSToDoubleNode;
import com.oracle.truffle.js.nodes.cast.JSToIndexNode;
import com.oracle.truffle.js.nodes.cast.JSToInt32Node;
import com.oracle.truffle.js.nodes.cast.JSToIntegerAsIntNode;
import com.oracle.truffle.js.nodes.cast.JSToIntegerAsLongNode;
import com.oracle.truffle.js.nodes.cast.JSToIntegerOrInfinityNode;
import com.oracle.truffle.js.nodes.cast.JSToIntegerWithoutRoundingNodeGen;
import com.oracle.truffle.js.nodes.cast.JSToLengthNode;
import com.oracle.truffle.js.nodes.cast.JSToNumberNode;
import com.oracle.truffle.js.nodes.cast.JSToNumericNode;
import com.oracle.truffle.js.nodes.cast.JSToObjectNode;
import com.oracle.truffle.js.nodes.cast.JSToPrimitiveNode;
import com.oracle.truffle.js.nodes.cast.JSToPropertyKeyNode;
import com.oracle.truffle.js.nodes.cast.JSToStringNode;
import com.oracle.truffle.js.nodes.cast.JSToStringOrNumberNode;
import com.oracle.truffle.js.nodes.cast.JSToUInt16NodeGen;
import com.oracle.truffle.js.nodes.cast.JSToUInt32Node;
import com.oracle.truffle.js.nodes.cast.ToArrayIndexNode;
import com.oracle.truffle.js.nodes.cast.ToArrayLengthNodeGen;
import com.oracle.truffle.js.nodes.unary.JSComplementNode;
import com.oracle.truffle.js.nodes.unary.JSUnaryMinusNode;
import com.oracle.truffle.js.nodes.unary.TypeOfNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The operator and conversion nodes of stock GraalJS, each with the way to execute it. */
final class GraalJsNodes {
    private GraalJsNodes() {}

    static List<Map.Entry<String, NodeVerifier<?>>> all() {
        return List.of(
                binary("JSAddNode", JSAddNode::createUnoptimized, (node, a, b) -> node.execute(a, b)),
                binary(
                        "JSSubtractNode",
                        () -> (JSSubtractNode) JSSubtractNode.create(null, null),
                        (node, a, b) -> node.execute(a, b)),
                binary("JSMultiplyNode", JSMultiplyNode::create, (node, a, b) -> node.execute(a, b)),
                binary("JSDivideNode", JSDivideNode::create, (node, a, b) -> node.execute(a, b)),
                binary("JSModuloNode", JSModuloNode::create, (node, a, b) -> node.execute(a, b)),
                binary("JSExponentiateNode", JSExponentiateNode::create, (node, a, b) -> node.execute(a, b)),
                binary("JSBitwiseAndNode", JSBitwiseAndNode::createInner, (node, a, b) -> node.executeObject(a, b)),
                binary("JSBitwiseOrNode", JSBitwiseOrNode::createInner, (node, a, b) -> node.executeObject(a, b)),
                binary("JSBitwiseXorNode", JSBitwiseXorNode::createInner, (node, a, b) -> node.executeObject(a, b)),
                binary("JSLeftShiftNode", JSLeftShiftNode::create, (node, a, b) -> node.executeObject(a, b)),
                binary("JSRightShiftNode", JSRightShiftNode::create, (node, a, b) -> node.execute(a, b)),
                binary(
                        "JSUnsignedRightShiftNode",
                        () -> (JSUnsignedRightShiftNode) JSUnsignedRightShiftNode.create(null, null),
                        (node, a, b) -> node.execute(a, b)),
                binary("JSEqualNode", JSEqualNode::create, (node, a, b) -> node.executeBoolean(a, b)),
                binary(
                        "JSIdenticalNode",
                        JSIdenticalNode::createStrictEqualityComparison,
                        (node, a, b) -> node.executeBoolean(a, b)),
                binary("JSLessThanNode", JSLessThanNode::create, (node, a, b) -> node.executeBoolean(a, b)),
                binary("JSLessOrEqualNode", JSLessOrEqualNode::create, (node, a, b) -> node.executeBoolean(a, b)),
                binary("JSGreaterThanNode", JSGreaterThanNode::create, (node, a, b) -> node.executeBoolean(a, b)),
                binary("JSGreaterOrEqualNode", JSGreaterOrEqualNode::create, (node, a, b) -> node.executeBoolean(a, b)),
                unary(
                        "JSUnaryMinusNode",
                        () -> (JSUnaryMinusNode) JSUnaryMinusNode.create(null),
                        (node, a) -> node.execute(a)),
                unary("JSComplementNode", () -> JSComplementNode.create(null), (node, a) -> node.execute(a)),
                unary("TypeOfNode", TypeOfNode::create, (node, a) -> node.executeString(a)),
                unary("JSToBigIntNode", JSToBigIntNode::create, (node, a) -> node.execute(a)),
                unary("JSToDoubleNode", JSToDoubleNode::create, (node, a) -> node.executeDouble(a)),
                unary("JSToIndexNode", JSToIndexNode::create, (node, a) -> node.executeLong(a)),
                unary("JSToInt32Node", JSToInt32Node::create, (node, a) -> node.executeInt(a)),
                unary("JSToIntegerAsIntNode", JSToIntegerAsIntNode::create, (node, a) -> node.executeInt(a)),
                unary("JSToIntegerAsLongNode", JSToIntegerAsLongNode::create, (node, a) -> node.executeLong(a)),
                unary("JSToIntegerOrInfinityNode", JSToIntegerOrInfinityNode::create, (node, a) -> node.execute(a)),
                unary("JSToLengthNode", JSToLengthNode::create, (node, a) -> node.executeLong(a)),
                unary("JSToNumberNode", JSToNumberNode::create, (node, a) -> node.execute(a)),
                unary("JSToNumericNode", JSToNumericNode::create, (node, a) -> node.execute(a)),
                unary("JSToObjectNode", JSToObjectNode::create, (node, a) -> node.execute(a)),
                unary("JSToPropertyKeyNode", JSToPropertyKeyNode::create, (node, a) -> node.execute(a)),
                unary("JSToStringNode", JSToStringNode::create, (node, a) -> node.executeString(a)),
                unary("JSToUInt32Node", JSToUInt32Node::create, (node, a) -> node.execute(a)),
                unary("JSToPrimitiveNode", JSToPrimitiveNode::create, (node, a) -> node.executeHintDefault(a)),
                unary(
                        "JSToIntegerWithoutRoundingNode",
                        JSToIntegerWithoutRoundingNodeGen::create,
                        (node, a) -> node.executeDouble(a)),
                unary("JSToUInt16Node", JSToUInt16NodeGen::create, (node, a) -> node.executeInt(a)),
                unary("JSToStringOrNumberNode", JSToStringOrNumberNode::create, (node, a) -> node.execute(a)),
                unary("ToArrayIndexNode", ToArrayIndexNode::create, (node, a) -> node.execute(a)),
                unary("ToArrayLengthNode", ToArrayLengthNodeGen::create, (node, a) -> node.executeLong(a)),
                unary("JSToBooleanNode", JSToBooleanNode::create, (node, a) -> node.executeBoolean(node, a)));
    }

    private static <T extends Node> Map.Entry<String, NodeVerifier<?>> binary(
            String name, Supplier<T> factory, Execution.Binary<T> execution) {
        return Map.entry(name, NodeVerifier.forNode(factory).executing(execution));
    }

    private static <T extends Node> Map.Entry<String, NodeVerifier<?>> unary(
            String name, Supplier<T> factory, Execution.Unary<T> execution) {
        return Map.entry(name, NodeVerifier.forNode(factory).executing(execution));
    }

    /** Every class in some packages that the DSL generates a node for. */
    static List<Class<?>> dslNodesOf(String packages) throws Exception {
        Path jar = Path.of(JSAddNode.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        List<Class<?>> nodeClasses = new ArrayList<>();
        try (ZipFile files = new ZipFile(jar.toFile())) {
            for (String name : files.stream().map(ZipEntry::getName).sorted().toList()) {
                if (name.matches("com/oracle/truffle/js/nodes/(" + packages + ")/.*NodeGen\\.class")) {
                    Class<?> generated = Class.forName(name.replace('/', '.').replace(".class", ""));
                    nodeClasses.add(generated.getAnnotation(GeneratedBy.class).value());
                }
            }
        }
        return nodeClasses;
    }
}
