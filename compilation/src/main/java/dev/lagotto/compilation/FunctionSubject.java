package dev.lagotto.compilation;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.runtime.OptimizedCallTarget;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.TreeSnapshot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** A guest function. No API leads from it to its call target, so that is found by its source section. */
final class FunctionSubject implements Subject {
    private final Value function;
    private final org.graalvm.polyglot.SourceSection location;

    FunctionSubject(@Nullable Value function) {
        if (function == null || !function.canExecute()) {
            throw new MisuseException("Cannot check " + function + "; pass a Value that can be executed");
        }
        this.function = function;
        this.location = function.getSourceLocation();
        if (location == null || !location.isAvailable()) {
            throw noTarget();
        }
    }

    @Override
    public void call(Input input) {
        function.execute(input.arguments());
    }

    /** Splits, and each parse of the same text, share a section. Call counts tell which of them these inputs reach. */
    @Override
    public List<RootCallTarget> targets(List<Input> inputs) {
        Map<OptimizedCallTarget, Integer> callsBefore = new LinkedHashMap<>();
        for (Node node : TreeSnapshot.of(function.getContext()).handWrittenNodes()) {
            if (node instanceof RootNode root && isAtLocation(root.getSourceSection())) {
                OptimizedCallTarget target = (OptimizedCallTarget) root.getCallTarget();
                // Compiled code does not count its calls.
                target.invalidate("Lagotto counts its calls");
                callsBefore.put(target, target.getCallCount());
            }
        }
        inputs.forEach(this::call);
        callsBefore.entrySet().removeIf(entry -> entry.getKey().getCallCount() == entry.getValue());
        if (callsBefore.isEmpty()) {
            throw noTarget();
        }
        return List.copyOf(callsBefore.keySet());
    }

    private boolean isAtLocation(@Nullable SourceSection section) {
        return section != null
                && section.getSource().getName().equals(location.getSource().getName())
                && section.getStartLine() == location.getStartLine()
                && section.getCharIndex() == location.getCharIndex()
                && section.getCharLength() == location.getCharLength();
    }

    private MisuseException noTarget() {
        return new MisuseException("Cannot find the call target of " + function
                + ": no root that it runs has its source location. Check a guest function that calls it, or pass its"
                + " CallTarget");
    }
}
