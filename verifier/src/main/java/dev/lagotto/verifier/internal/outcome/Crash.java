package dev.lagotto.verifier.internal.outcome;

import com.oracle.truffle.api.dsl.UnsupportedSpecializationException;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.catalog.GeneratedClasses;
import dev.lagotto.introspection.internal.text.Names;
import java.util.List;

/**
 * An internal error. It equals no outcome.
 *
 * @param type the binary name of its class
 * @param error the error, or a stand-in with its message and frames
 */
public record Crash(String type, Throwable error) implements Outcome {
    public static Crash of(Throwable error) {
        return new Crash(error.getClass().getName(), error);
    }

    @Override
    public List<Effect> effects() {
        return List.of();
    }

    @Override
    public Outcome with(List<Effect> others) {
        return this;
    }

    @Override
    public String describe() {
        return "throws " + Names.simple(type);
    }

    public boolean isUnsupported() {
        return error instanceof UnsupportedSpecializationException;
    }

    /** The node class that lacks a specialization, or else the user's line that threw. Empty if unknown. */
    public String place() {
        if (error instanceof UnsupportedSpecializationException unsupported) {
            Node node = unsupported.getNode();
            return node == null ? "" : GeneratedClasses.declaredClass(node).getName();
        } else if (error instanceof StackOverflowError) {
            return ""; // Where a stack overflows is chance.
        }
        List<StackTraceElement> frames = UserFrames.of(error.getStackTrace());
        return frames.isEmpty() ? "" : frames.get(0).toString();
    }

    /** The JVM leaves out the stack trace of an exception that hot code keeps throwing. */
    public boolean hasSameCauseAs(Crash other) {
        if (!type.equals(other.type)) {
            return false;
        }
        String here = place();
        String there = other.place();
        return here.equals(there) || here.isEmpty() || there.isEmpty();
    }
}
