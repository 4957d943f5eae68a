package dev.lagotto.introspection.internal.access;

import com.oracle.truffle.api.nodes.NodeInterface;
import dev.lagotto.introspection.internal.code.Variant.CachedValue;
import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import org.jspecify.annotations.Nullable;

/** A cached parameter of one variant, and how to read it. */
public final class CachedParameter {
    private static final String INLINED_PROFILE = "Lcom/oracle/truffle/api/profiles/Inlined";

    public final String name;

    /** Whether its value is a child node, an array of them, or an inlined profile. */
    public final boolean nests;

    /** Equal for parameters of one node that share their value; null if it is not shared. */
    public final @Nullable String sharedKey;

    final boolean primitive;
    final boolean weak;
    final boolean library;
    final boolean keyCache;
    final Read read;

    CachedParameter(Linker linker, SpecializationDeclaration specialization, CachedValue value, int firstOfLayout) {
        Parameter declared = specialization.parameters().get(value.parameter());
        name = declared.isNamed() ? declared.name() : ParameterNames.recover(declared, value.source(), specialization);
        String element = declared.descriptor().substring(declared.descriptor().lastIndexOf('[') + 1);
        primitive = declared.descriptor().length() == 1;
        nests = element.startsWith(INLINED_PROFILE)
                || (declared.adopted()
                        && element.length() > 1
                        && !element.startsWith("Ljava/")
                        && NodeInterface.class.isAssignableFrom(linker.type(element)));
        String group = declared.sharedGroup();
        sharedKey = group == null ? null : firstOfLayout + " " + (group.isEmpty() ? name : group);
        weak = declared.weak();
        library = declared.role() == Parameter.Role.LIBRARY;
        keyCache = KeyCaches.isOne(declared.descriptor());
        read = linker.link(value.source());
    }
}
