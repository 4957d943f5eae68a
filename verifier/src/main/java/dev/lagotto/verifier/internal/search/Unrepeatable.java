package dev.lagotto.verifier.internal.search;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.internal.outcome.Content.Composite;
import dev.lagotto.verifier.internal.outcome.Difference;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.outcome.Outcome.Returned;
import dev.lagotto.verifier.internal.subject.Subject;

/** The refusals of a subject whose outcomes are chance. A verifier that blames it for them would be of no use. */
final class Unrepeatable {
    private static final String OUTSIDE = " look for state outside the node, such as a static field or a child that all"
            + " nodes share, and put it back in resettingWith(...).";

    private Unrepeatable() {}

    static MisuseException onFresh(
            Subject<?> subject, int input, Outcome first, Outcome second, Difference difference) {
        String call = subject.show(input);
        if (difference.kind() == Difference.Kind.OTHER_EFFECT) {
            return new MisuseException("Two fresh nodes answered " + call + " differently: " + difference.place()
                    + " was "
                    + difference.expected() + ", then " + difference.actual() + ". The function given to observing(...)"
                    + " must return what the last call did: let it empty its log, or do that in resettingWith(...).");
        }
        if (first instanceof Returned one && one.value() instanceof Composite value && value.unread()) {
            return new MisuseException("The result of " + call + " is a new " + value.type() + " each time, and its"
                    + " content cannot be read, so only its class could be compared.\nSay how to compare results with"
                    + " comparingWith((expected, actual) -> ...), or let the executing lambda return what matters of"
                    + " them. On the module path, open the class's package to dev.lagotto.introspection.");
        }
        return new MisuseException("Two fresh nodes answered " + call + " differently: " + first.describe() + ", then "
                + second.describe()
                + ". No answer can be checked against that.\nIf the node mutates an argument, pass it"
                + " as ValueSet.fresh(() -> ...). If the two answers mean the same, use comparingWith(...). Otherwise"
                + OUTSIDE);
    }

    static MisuseException onRepeat(Subject<?> subject, Mismatch once) {
        return new MisuseException("Two fresh nodes answered the same calls differently. After "
                + Numbers.count(once.steps().length - 1, "earlier step") + ", " + subject.show(once.last()) + " once "
                + (once.actual() instanceof Returned ? "gave " : "")
                + once.actual().describe()
                + ", and then did not. If it is no random number or mutated argument (see ValueSet.fresh)," + OUTSIDE);
    }
}
