package dev.lagotto.verifier;

import com.oracle.truffle.api.nodes.Node;

/**
 * What {@link NodeVerifier#forInlinedNode} hands to the executing lambda.
 *
 * @param node the node to execute
 * @param target the inline target to pass as its first argument
 * @param <T> the type of the node
 */
public record Inlined<T extends Node>(T node, Node target) {}
