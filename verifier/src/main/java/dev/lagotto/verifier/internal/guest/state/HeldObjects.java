package dev.lagotto.verifier.internal.guest.state;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.introspection.internal.engine.EngineRoots;
import dev.lagotto.introspection.internal.reflect.Reflection;
import dev.lagotto.verifier.internal.input.PolyglotValues;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/**
 * State that nodes keep at one remove: their helper objects and collections, and the assumptions of nodes and of the
 * language. What the guest's context or the language can reach too may be the guest's own, and is left out.
 *
 * <p>Putting these back can break an engine, so it serves one last call, which tells whose state a wrong answer came from.
 */
public final class HeldObjects {
    /** A language with more is not walked, and nothing of it is put back. */
    private static final int MOST_OBJECTS = 20_000;

    private static final List<String> PLATFORM = List.of(
            "java.",
            "jdk.",
            "sun.",
            "org.graalvm.",
            "com.oracle.truffle.api.",
            "com.oracle.truffle.polyglot.",
            "com.oracle.truffle.host.",
            "com.oracle.truffle.object.",
            "com.oracle.truffle.runtime.");

    private record Held(Cell cell, Class<?> holder) {}

    private final List<Held> held = new ArrayList<>();
    private final Set<Object> seen = EngineState.identitySet();

    public HeldObjects(Context context, EngineState engine) {
        Set<Object> languages = EngineState.identitySet();
        List<RootNode> roots = EngineRoots.of(context);
        for (RootNode root : roots) {
            if (Reflection.valueOf(root, "polyglotRef") instanceof TruffleLanguage<?> language
                    && !isPlatform(language.getClass())) {
                languages.add(language);
            }
        }
        seen.addAll(languages);
        for (Object language : languages) {
            walk(contextOf(language, context), part -> true, part -> {});
        }
        for (Object language : languages) {
            partsOf(
                    language,
                    part -> walk(part, below -> true, below -> {
                        if (below instanceof Assumption) {
                            hold(below, roots.get(0), language.getClass());
                        }
                    }));
        }
        for (Cell cell : engine.cells) {
            partsOf(
                    cell.holder,
                    part -> walk(
                            part,
                            below -> !(below instanceof TruffleObject) && !engine.isOriginal(below),
                            below -> hold(below, cell.owner, cell.owner.getClass())));
        }
        if (seen.size() >= MOST_OBJECTS) {
            held.clear();
        }
    }

    /** Puts them back. Returns the class of a node or language whose objects had changed, if any. */
    public @Nullable Class<?> restore() {
        List<Held> changed = held.stream().filter(one -> one.cell.hasChanged()).toList();
        changed.forEach(one -> one.cell.restore());
        return changed.isEmpty() ? null : changed.get(0).holder;
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // The language's class is known only at run time.
    private static Object contextOf(Object language, Context context) {
        return PolyglotValues.inside(
                context,
                () -> TruffleLanguage.ContextReference.create((Class) language.getClass())
                        .get(null));
    }

    private void hold(Object part, Node owner, Class<?> holder) {
        Layout layout = layoutOf(part);
        if (layout != null) {
            held.add(new Held(new Cell(part, layout, owner), holder));
        }
    }

    private void walk(@Nullable Object top, Predicate<Object> enters, Consumer<Object> visitor) {
        Deque<Object> pending = new ArrayDeque<>(top == null ? List.of() : List.of(top));
        while (!pending.isEmpty() && seen.size() < MOST_OBJECTS) {
            Object part = pending.pop();
            if (!(part instanceof Node) && layoutOf(part) != null && enters.test(part) && seen.add(part)) {
                visitor.accept(part);
                partsOf(part, pending::push);
            }
        }
    }

    private static void partsOf(Object holder, Consumer<Object> parts) {
        Layout layout = layoutOf(holder);
        if (layout != null) {
            layout.forEachReference(holder, parts);
        }
    }

    private static @Nullable Layout layoutOf(Object part) {
        Class<?> type = part.getClass();
        if (type.isArray()) {
            return ArrayLayout.INSTANCE;
        } else if (isPlatform(type) && (part instanceof Map || part instanceof Collection)) {
            return CollectionLayout.INSTANCE;
        }
        boolean isOwn = !isPlatform(type) && !type.isHidden() && !(part instanceof Enum);
        return isOwn || part instanceof Assumption ? FieldLayout.of(type) : null;
    }

    private static boolean isPlatform(Class<?> type) {
        return PLATFORM.stream().anyMatch(type.getName()::startsWith);
    }
}
