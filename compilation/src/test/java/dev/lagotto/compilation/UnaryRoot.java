package dev.lagotto.compilation;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;

/** Runs a node on the first argument. */
final class UnaryRoot extends RootNode {
    abstract static class Unary extends Node {
        abstract Object execute(Object value);
    }

    private final String name;

    @Child
    Unary body;

    private UnaryRoot(String name, Unary body) {
        super(null);
        this.name = name;
        this.body = body;
    }

    static RootCallTarget target(String name, Unary body) {
        return new UnaryRoot(name, body).getCallTarget();
    }

    @Override
    public Object execute(VirtualFrame frame) {
        return body.execute(frame.getArguments()[0]);
    }

    @Override
    public String getName() {
        return name;
    }
}
