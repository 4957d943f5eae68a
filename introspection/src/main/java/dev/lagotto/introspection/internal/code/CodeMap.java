package dev.lagotto.introspection.internal.code;

import dev.lagotto.introspection.internal.classfile.ClassFile;
import dev.lagotto.introspection.internal.classfile.Code;
import dev.lagotto.introspection.internal.classfile.Member;
import dev.lagotto.introspection.internal.classfile.Reference;
import dev.lagotto.introspection.internal.code.MethodMap.Call;
import dev.lagotto.introspection.internal.code.MethodMap.LimitCheck;
import dev.lagotto.introspection.internal.code.MethodMap.Shape;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * What one generated class does: where it calls specializations, which of them are inline caches, and whether it
 * reports polymorphism. It takes one pass over the code; {@link NodeLayout} adds where the state is. An {@code int}
 * argument is the index of a specialization.
 */
public final class CodeMap implements Opcodes {
    private final NodeDeclaration declaration;
    private final Map<String, MethodMap> methods = new HashMap<>();
    private final Map<Integer, InlineCache> caches = new HashMap<>();
    private final BitSet named = new BitSet();
    private final BitSet executed = new BitSet();
    private final BitSet activated = new BitSet();
    private final BitSet dropped = new BitSet();
    private final GenericCases genericCases;
    private boolean reportsPolymorphism;
    private boolean replacesAnything;

    private CodeMap(Declarations declarations, GeneratedClass generated, ClassFile file) {
        declaration = generated.declaration();
        genericCases = new GenericCases(declarations, this);
        for (Member method : file.methods) {
            if (method.hasCode() && Executions.mayOccurIn(method.name())) {
                scan(method.code());
            }
        }
        // An uncached class leaves out what it has no use for.
        if (generated.kind() != GeneratedClass.Kind.UNCACHED) {
            explainMissingCalls();
        }
    }

    /**
     * Maps the class file of a generated class.
     *
     * @throws UnrecognisedCodeException if a specialization is never executed there, and nothing explains that
     */
    public static CodeMap of(Declarations declarations, GeneratedClass generated) {
        return of(declarations, generated, declarations.file(generated.internalName()));
    }

    /** As {@link #of(Declarations, GeneratedClass)}, for a file that another agent may have changed. */
    public static CodeMap of(Declarations declarations, GeneratedClass generated, ClassFile file) {
        return new CodeMap(declarations, generated, file);
    }

    public NodeDeclaration declaration() {
        return declaration;
    }

    /** Null if the method neither executes a specialization nor reports polymorphism. */
    public @Nullable MethodMap method(Member method) {
        return methods.get(method.name() + method.descriptor());
    }

    /** Null unless the specialization is an inline cache. */
    public @Nullable InlineCache cache(int specialization) {
        return caches.get(specialization);
    }

    /** The specializations that replace a cache or take all its misses, in DSL order. */
    public List<Integer> genericCases(int cache) {
        return genericCases.of(cache);
    }

    /** Whether a node is megamorphic while the specialization is active. */
    public boolean isGeneric(int specialization) {
        return genericCases.includes(specialization);
    }

    /** The specialization that this one is a boxing overload of, or -1. */
    public int foldedInto(int specialization) {
        return activated.get(specialization)
                ? -1
                : BoxingOverloads.target(
                        declaration, declaration.specializations().get(specialization));
    }

    /** Whether the build left it out in favour of its replacer, as {@code GenerateSlowPathOnly} does. */
    public boolean isDropped(int specialization) {
        return dropped.get(specialization);
    }

    /** Whether the class has a call of {@code reportPolymorphicSpecialize}. */
    public boolean reportsPolymorphism() {
        return reportsPolymorphism;
    }

    private void scan(Code code) {
        List<Call> calls = new ArrayList<>();
        List<Integer> reports = new ArrayList<>();
        for (int position = 0; position < code.size; position++) {
            if (code.isCall(position)) {
                seeCall(code, position, calls, reports);
            }
        }
        if (!calls.isEmpty() || !reports.isEmpty()) {
            Member method = code.method;
            boolean specializes = SlowPath.isOne(method);
            List<LimitCheck> limits = specializes ? scanSlowPath(code, calls) : List.of();
            methods.put(method.name() + method.descriptor(), new MethodMap(specializes, calls, limits, reports));
        }
    }

    private void seeCall(Code code, int position, List<Call> calls, List<Integer> reports) {
        Reference call = code.reference(position);
        SpecializationDeclaration called = declaration.find(call.owner, call.name, call.descriptor);
        if (called != null) {
            named.set(called.index());
            if (Executions.isOne(code, position, called, declaration)) {
                calls.add(new Call(position, called.index()));
                executed.set(called.index());
            }
        } else if (call.name.equals("reportPolymorphicSpecialize")) {
            reports.add(position);
            reportsPolymorphism = true;
        } else {
            genericCases.see(call);
        }
    }

    private List<LimitCheck> scanSlowPath(Code code, List<Call> calls) {
        Map<Integer, LimitCheck> limits = new TreeMap<>();
        SharedValues shared = null;
        int start = 0;
        for (Call call : calls) {
            int index = call.specialization();
            SpecializationDeclaration called = declaration.specializations().get(index);
            replacesAnything |= !activated.get(index) && clearsBitsBefore(code, call.position());
            activated.set(index);
            InlineCache earlierPart = caches.get(index);
            LimitScanner.Found found =
                    new LimitScanner(code, start, call.position()).before(called, earlierPart == null);
            if (found == null && earlierPart == null && SharedValues.mayGuard(called)) {
                shared = shared != null ? shared : new SharedValues(code);
                int guard = shared.firstGuard(start, call.position());
                found = guard < 0 ? null : new LimitScanner.Found(guard, Shape.ENTRY_GUARD, 1);
            }
            if (found != null) {
                limits.put(index, new LimitCheck(found.position(), index, found.shape()));
                caches.put(index, new InlineCache(sum(earlierPart, found.room()), false));
            } else if (earlierPart != null) {
                caches.put(index, new InlineCache(earlierPart.limit(), true));
            }
            start = call.position() + 1;
        }
        return new ArrayList<>(limits.values());
    }

    /** Whether the code that leads straight to a call takes bits out of a state word, as a replacer's does. */
    private static boolean clearsBitsBefore(Code code, int call) {
        for (int i = call - 1; i > 0 && !Code.leaves(code.opcode(i)); i--) {
            if (code.opcode(i) == IAND && code.opcode(i + 1) == ISTORE) {
                Integer mask = code.intPushed(i - 1);
                if (mask != null && mask < 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Each unrolled part of a cache has a check of its own. */
    private static @Nullable Integer sum(@Nullable InlineCache earlierPart, @Nullable Integer room) {
        if (earlierPart == null || room == null) {
            return room;
        }
        Integer earlier = earlierPart.limit();
        return earlier == null ? null : earlier + room;
    }

    /** Code of an unknown shape must not look like a specialization that never ran. */
    private void explainMissingCalls() {
        for (SpecializationDeclaration replacer : declaration.specializations()) {
            for (int replaced : replacer.replaces()) {
                dropped.set(replaced);
            }
        }
        // The flag drops all that is replaced, with its bits. Behind a false constant, javac leaves the bit.
        if (replacesAnything || dropped.intersects(executed) || executed.isEmpty()) {
            dropped.clear();
        }
        for (SpecializationDeclaration specialization : declaration.specializations()) {
            int index = specialization.index();
            if (foldedInto(index) >= 0) {
                dropped.clear(index);
            } else if (!executed.get(index) && !dropped.get(index)) {
                // javac removes the code behind a guard that is a false constant.
                if (named.get(index) || specialization.guards().isEmpty()) {
                    throw new UnrecognisedCodeException("no call of " + specialization.name() + " was found in it");
                }
            }
        }
    }
}
