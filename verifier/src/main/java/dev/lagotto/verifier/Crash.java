package dev.lagotto.verifier;

import com.oracle.truffle.api.dsl.UnsupportedSpecializationException;
import com.oracle.truffle.api.nodes.Node;

/** The outcome of a call that ended in an internal error. */
record Crash(Throwable error) {
    boolean isUnsupported() {
        return error instanceof UnsupportedSpecializationException;
    }

    /** The first frame outside the JDK and Truffle. Empty where the JVM has left out the stack trace. */
    String frame() {
        for (StackTraceElement frame : error.getStackTrace()) {
            String owner = frame.getClassName();
            if (!owner.startsWith("java.") && !owner.startsWith("com.oracle.truffle.api.")) {
                return owner.substring(owner.lastIndexOf('.') + 1) + "." + frame.getMethodName() + "("
                        + frame.getFileName() + ":" + frame.getLineNumber() + ")";
            }
        }
        return "";
    }

    /** Truffle's own message for an unsupported input holds identity hashes, so that one is written anew. */
    String describe() {
        if (error instanceof UnsupportedSpecializationException unsupported) {
            Node node = unsupported.getNode();
            return "No specialization of "
                    + (node == null
                            ? "the node"
                            : UncachedVersion.declaredClass(node).getSimpleName()) + " takes "
                    + JavaText.show(unsupported.getSuppliedValues()) + ".";
        }
        return error + (frame().isEmpty() ? "" : "\n  at " + frame());
    }

    boolean hasSameCauseAs(Crash other) {
        if (error.getClass() != other.error.getClass()) {
            return false;
        }
        String here = frame();
        String there = other.frame();
        // Where a stack overflows is chance.
        return here.equals(there) || here.isEmpty() || there.isEmpty() || error instanceof StackOverflowError;
    }
}
