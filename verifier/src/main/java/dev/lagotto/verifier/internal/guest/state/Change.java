package dev.lagotto.verifier.internal.guest.state;

import com.oracle.truffle.api.nodes.Node;

/**
 * What calls have done to one node.
 *
 * @param undo takes back this change alone
 */
public record Change(Node node, Runnable undo) {}
