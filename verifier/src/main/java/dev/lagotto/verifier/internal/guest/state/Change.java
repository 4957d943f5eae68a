package dev.lagotto.verifier.internal.guest.state;

import com.oracle.truffle.api.nodes.Node;
import java.util.function.BooleanSupplier;

/**
 * What calls have done to one node.
 *
 * @param undo takes back this change alone, and tells whether there was anything to take back
 */
public record Change(Node node, BooleanSupplier undo) {}
