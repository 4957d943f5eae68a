package dev.lagotto.introspection;

import com.oracle.truffle.api.dsl.DSLSupport;
import com.oracle.truffle.api.dsl.InlineSupport.InlinableField;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.reflect.Reflection;
import dev.lagotto.introspection.internal.text.Names;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** Refuses a wrong inline target. Truffle would search up from it, and might find another node's state. */
final class InlineTargets {
    private InlineTargets() {}

    /** Returns the target. */
    static Node checked(@Nullable Node target, Node inlined) {
        String name = Subjects.nameOf(inlined);
        if (target == null) {
            throw new MisuseException("the inline target of " + name + " is null; pass the node that inlines it");
        }
        for (Field field : inlined.getClass().getDeclaredFields()) {
            if (InlinableField.class.isAssignableFrom(field.getType())
                    && !Modifier.isStatic(field.getModifiers())
                    && Reflection.valueOf(inlined, field.getName()) instanceof InlinableField slot
                    && Reflection.valueOf(slot, "receiverClass") instanceof Class<?> holder
                    && !reaches(target, holder)) {
                throw new MisuseException(Subjects.nameOf(target) + " cannot hold the state of this " + name
                        + ", which is in " + describe(holder) + "; use cachedNode(...) on the node that inlines it");
            }
        }
        return target;
    }

    /** A cache entry stands for its owner too, as the target of a shared node. */
    private static boolean reaches(Node target, Class<?> holder) {
        Node node = target;
        while (node instanceof DSLSupport.SpecializationDataNode && !holder.isInstance(node)) {
            node = node.getParent();
        }
        return holder.isInstance(node);
    }

    private static String describe(Class<?> holder) {
        boolean entry = DSLSupport.SpecializationDataNode.class.isAssignableFrom(holder);
        return (entry ? "a hidden data object, " : "a ") + Names.simple(holder.getName());
    }
}
