package dev.lagotto.verifier.internal.guest.context;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.internal.guest.context.Term.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Works out once what each of the user's texts stands for: guest source, or else a name that the prelude defines. */
public final class Resolver {
    private final Sandbox sandbox;

    public Resolver(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    public Term value(String text) {
        return attempt("value", text, () -> {
            try {
                return expression(text).term;
            } catch (PolyglotException noSource) {
                String name = text.endsWith("()") ? text.substring(0, text.length() - 2) : text;
                Value bound = bound(name);
                if (bound == null) {
                    throw noSource;
                }
                Term term = bound.canExecute()
                        ? new Term(name + "()", null, name, Step.CALL)
                        : new Term(name, null, name, Step.NONE);
                sandbox.evaluate(term);
                return term;
            }
        });
    }

    public ValueType typeOf(Term term) {
        return attempt("value", term.text(), () -> ValueType.of(sandbox.evaluate(term)));
    }

    private record Evaluated(Term term, Value value) {}

    /**
     * Some expressions do not stand as a program: for {@code None} Python gives its main module, and JavaScript takes
     * {@code {}} for a block. Where a text fails, or gives what an empty program gives, it is tried in a list.
     */
    private Evaluated expression(String text) {
        Term term = new Term(text, sandbox.source(text), null, Step.NONE);
        Value value;
        try {
            value = sandbox.evaluate(term);
        } catch (PolyglotException e) {
            return (e.isSyntaxError() ? inList(text) : Optional.<Evaluated>empty()).orElseThrow(() -> e);
        }
        Evaluated plain = new Evaluated(term, value);
        return evaluated("").filter(value::equals).isPresent() ? inList(text).orElse(plain) : plain;
    }

    private Optional<Evaluated> inList(String text) {
        String code = "[" + text + "]";
        return evaluated(code)
                .filter(list -> list.hasArrayElements() && list.getArraySize() == 1)
                .map(list -> new Evaluated(
                        new Term(text, sandbox.source(code), null, Step.FIRST_ELEMENT), list.getArrayElement(0)));
    }

    private Optional<Value> evaluated(String code) {
        try {
            return Optional.of(sandbox.context().eval(sandbox.source(code)));
        } catch (PolyglotException notInThisLanguage) {
            return Optional.empty();
        }
    }

    public GuestFunction function(String text, int arity) {
        return new GuestFunction(attempt("function", text, () -> executable(text)), null, arity, arity);
    }

    private Term executable(String text) {
        Map<String, @Nullable Value> before = new LinkedHashMap<>();
        Term.NAME.matcher(text).results().forEach(name -> before.put(name.group(), bound(name.group())));
        Value named = before.get(text);
        if (named != null && named.canExecute()) {
            return new Term(text, null, text, Step.NONE);
        }
        Evaluated evaluated = expression(text);
        Term term = evaluated.term;
        Value value = evaluated.value;
        if (value.canExecute()) {
            return term;
        }
        List<String> defined = new ArrayList<>();
        before.forEach((name, old) -> {
            Value now = bound(name);
            if (now != null && now.canExecute() && (old == null || !old.equals(now))) {
                defined.add(name);
            }
        });
        if (defined.size() != 1) {
            throw new MisuseException("The function `" + text + "` gives " + value + ", which cannot be executed. "
                    + "Give source whose value is a function, or define it in the prelude and give its name.");
        }
        return new Term(text, term.code(), defined.get(0), Step.NONE);
    }

    /** The members that can be invoked, among those that interop lists or that the guest code {@code names} gives. */
    public List<GuestFunction> members(String text, @Nullable String names, int mostArguments) {
        Term receiver = value(text);
        Term listed = names == null ? null : value(names);
        List<GuestFunction> members = attempt("value", text, () -> {
            Value value = sandbox.evaluate(receiver);
            return new TreeSet<>(listed == null ? value.getMemberKeys() : strings(listed))
                    .stream()
                            .filter(value::canInvokeMember)
                            .map(name -> new GuestFunction(receiver, name, 0, mostArguments))
                            .toList();
        });
        if (members.isEmpty()) {
            throw new MisuseException("Interop shows no member of `" + text + "` that can be invoked. If the language "
                    + "hides them, list them with withListedMembersOf, or call them from functions of your own.");
        }
        return members;
    }

    private List<String> strings(Term list) {
        Value names = sandbox.evaluate(list);
        if (!names.hasArrayElements()) {
            throw new MisuseException("`" + list.text() + "` must give an array of names, but gives " + names + ".");
        }
        List<String> strings = new ArrayList<>();
        for (long i = 0; i < names.getArraySize(); i++) {
            Value name = names.getArrayElement(i);
            strings.add(name.isString() ? name.asString() : name.toString());
        }
        return strings;
    }

    private @Nullable Value bound(String name) {
        Value bindings = sandbox.bindings();
        return bindings.hasMember(name) ? bindings.getMember(name) : null;
    }

    private <R> R attempt(String role, String text, Supplier<R> work) {
        try {
            return sandbox.startUp("the " + role + " `" + text + "`", work);
        } catch (PolyglotException e) {
            throw new MisuseException(
                    "The " + role + " `" + text + "` failed with "
                            + Objects.toString(e.getMessage(), "an error").strip()
                            + "\nGive guest source that can be evaluated, or a name that the prelude defines.",
                    e);
        }
    }
}
