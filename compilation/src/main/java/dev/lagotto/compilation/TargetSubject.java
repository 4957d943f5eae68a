package dev.lagotto.compilation;

import com.oracle.truffle.api.RootCallTarget;
import java.util.List;

/** A call target, called directly. */
record TargetSubject(RootCallTarget target) implements Subject {
    @Override
    public void call(Input input) {
        target.call(input.arguments());
    }

    @Override
    public List<RootCallTarget> targets(List<Input> inputs) {
        return List.of(target);
    }
}
