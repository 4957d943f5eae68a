package dev.lagotto.compilation;

import com.oracle.truffle.api.RootCallTarget;
import java.util.List;

/** What is to stay compiled. */
interface Subject {
    void call(Input input);

    /** The call targets that run the subject's own code for these inputs: at least one, and more if it was split. */
    List<RootCallTarget> targets(List<Input> inputs);
}
