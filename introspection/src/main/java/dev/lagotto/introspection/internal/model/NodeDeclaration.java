package dev.lagotto.introspection.internal.model;

import dev.lagotto.introspection.internal.text.Fingerprint;
import dev.lagotto.introspection.internal.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a node class, an operation, or one library's exports on one receiver class declare.
 *
 * @param className the binary name of the node class, operation or receiver class
 * @param library the binary name of the exported library
 * @param excludesPolymorphism whether the class or one of its specializations opts out of polymorphism reports
 * @param specializations in DSL order, with boxing overloads and stateless exported methods
 */
public record NodeDeclaration(
        String className,
        @Nullable String library,
        @Nullable String sourceFile,

        boolean excludesPolymorphism,
        List<SpecializationDeclaration> specializations) {

    public String simpleName() {
        return Names.simple(className);
    }

    /**
     * The specialization that a call instruction in the generated class names, if any. A guard or a cache initializer
     * may call such a method too.
     */
    public @Nullable SpecializationDeclaration find(String owner, String method, String descriptor) {
        SpecializationDeclaration inherited = null;
        for (SpecializationDeclaration candidate : specializations) {
            if (candidate.method().equals(method) && candidate.descriptor().equals(descriptor)) {
                if (candidate.owner().equals(owner)) {
                    return candidate;
                }
                if (inherited == null && inherits(owner, candidate)) {
                    inherited = candidate;
                }
            }
        }
        return inherited;
    }

    /** A call may name the node class, the class generated from it, or a message class instead of the declarer. */
    private boolean inherits(String owner, SpecializationDeclaration candidate) {
        String generated = owner.endsWith("$Inlined") || owner.endsWith("$Uncached")
                ? owner.substring(0, owner.lastIndexOf('$'))
                : owner;
        return owner.replace('/', '.').equals(className)
                || (library == null
                        && generated.endsWith("Gen")
                        && Names.simple(generated).startsWith(simpleName()))
                || candidate.name().startsWith(Names.simple(owner) + ".");
    }

    /** Changes when a specialization's signature or rules do, but not when code moves or a method body changes. */
    public long fingerprint() {
        StringBuilder text = new StringBuilder();
        for (SpecializationDeclaration s : specializations) {
            text.append(s.name()).append(s.descriptor()).append(s.isFallback()).append(s.isMegamorphic());
            text.append(s.guards()).append(s.assumptions()).append(s.limit());
            text.append(s.rewriteOn()).append(s.directlyReplaces()).append('\n');
        }
        return Fingerprint.of(text.toString());
    }
}
