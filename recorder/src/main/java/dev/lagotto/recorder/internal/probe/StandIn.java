package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.nodes.Node;

/** Carries the counts of calls that come with no node to carry them. */
final class StandIn extends Node {
    static final StandIn SHARED = new StandIn();
}
