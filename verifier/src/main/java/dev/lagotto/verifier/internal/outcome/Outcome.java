package dev.lagotto.verifier.internal.outcome;

import dev.lagotto.introspection.internal.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What a call came to. An expectation is an outcome from which all that differs between fresh runs has dropped out. */
public sealed interface Outcome permits Outcome.Returned, Outcome.Thrown, Outcome.Chance, Crash {

    /** What the call left behind. */
    List<Effect> effects();

    /** The same result or exception, with other effects. */
    Outcome with(List<Effect> others);

    /** The result, or "throws" and the exception. */
    String describe();

    /** As {@link #describe}, to follow the input in a sentence. */
    default String verb() {
        return this instanceof Returned ? "gives " + describe() : describe();
    }

    /** The same, less the effects of some kinds. */
    default Outcome without(Effect.Kind... kinds) {
        List<Effect> kept = new ArrayList<>(effects());
        kept.removeIf(effect -> Arrays.asList(kinds).contains(effect.kind()));
        return with(kept);
    }

    /** The expectation where fresh runs agree in nothing. Only a crash fails it. */
    record Chance() implements Outcome {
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
            return "anything";
        }
    }

    /** A result. */
    record Returned(Content value, List<Effect> effects) implements Outcome {
        @Override
        public Outcome with(List<Effect> others) {
            return new Returned(value, others);
        }

        @Override
        public String describe() {
            return ContentText.of(value);
        }
    }

    /**
     * An exception that callers expect.
     *
     * @param guestType the guest's name for it, if any: one Java class can stand for many guest types
     * @param message its message or, for control flow, its fields
     */
    record Thrown(String type, String guestType, Content message, List<Effect> effects) implements Outcome {
        @Override
        public Outcome with(List<Effect> others) {
            return new Thrown(type, guestType, message, others);
        }

        @Override
        public String describe() {
            return "throws " + Names.simple(type) + (guestType.isEmpty() ? "" : " (" + guestType + ")")
                    + (message.equals(Content.NULL) ? "" : " " + ContentText.of(message));
        }
    }
}
