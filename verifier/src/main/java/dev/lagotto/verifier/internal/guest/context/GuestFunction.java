package dev.lagotto.verifier.internal.guest.context;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is verified: a function, or one member of a value.
 *
 * @param member the member to invoke on the value that the term gives
 */
public record GuestFunction(Term term, @Nullable String member, int fewestArguments, int mostArguments) {
    public String title() {
        return member == null ? term.text() : (term.isPath() ? term.text() : "(" + term.text() + ")") + "." + member;
    }

    /** The lines that a program needs before its calls. */
    public List<String> definition() {
        if (member != null || term.isPath()) {
            return List.of();
        }
        return List.of(term.name() == null ? "f = " + term.text() : term.text());
    }

    public String call(List<String> arguments) {
        String callee = definition().isEmpty() ? title() : term.name() == null ? "f" : term.name();
        return callee + "(" + String.join(", ", arguments) + ")";
    }
}
