package dev.lagotto.verifier.internal.guest.state;

import com.oracle.truffle.api.nodes.Node;
import java.util.List;

/**
 * What calls have done to one node.
 *
 * @param undo takes back this change alone
 * @param undoBits each clears one of its state bits
 */
public record Change(Node node, Runnable undo, List<Runnable> undoBits) {}
