package dev.lagotto.introspection.internal.reflect;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.code.Expression;
import dev.lagotto.introspection.internal.code.NodeLayout;
import dev.lagotto.introspection.internal.code.Variant;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.UnrecognisedCodeException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/** Works out every package that must be opened, so that the user restarts once and not once per package. */
public final class ClosedModules {
    /** Where Truffle keeps an engine's roots and the holder class of an inlined field. */
    private static final List<String> TRUFFLE_PACKAGES = List.of(
            "org.graalvm.polyglot",
            "com.oracle.truffle.polyglot",
            "com.oracle.truffle.api.instrumentation",
            "com.oracle.truffle.api.dsl");

    private static final Module LAGOTTO = ClosedModules.class.getModule();

    private final Set<String> options = new TreeSet<>();

    private ClosedModules() {}

    static MisuseException refusal(Class<?> closed) {
        ClosedModules needed = new ClosedModules();
        needed.add(closed);
        needed.addLayer(closed.getModule().getLayer());
        return needed.refusal(
                "cannot read " + closed.getName() + ": " + closed.getModule() + " does not open "
                        + closed.getPackageName(),
                closed.getModule().getLayer());
    }

    /** For a reader that follows fields into any class of Truffle or of a language. */
    public static void requireAllOpen(String reader) {
        Module truffle = Node.class.getModule();
        if (truffle.getLayer() == null) {
            return;
        }
        ClosedModules needed = new ClosedModules();
        for (Module module : truffle.getLayer().modules()) {
            if (module.canRead(truffle) || module.equals(Context.class.getModule())) {
                module.getPackages().forEach(name -> needed.add(module, name));
            }
        }
        if (!needed.options.isEmpty()) {
            throw needed.refusal(
                    reader + " reads every package of Truffle and its languages, and some are closed",
                    truffle.getLayer());
        }
    }

    private MisuseException refusal(String reason, @Nullable ModuleLayer layer) {
        String advice = ModuleLayer.boot().equals(layer)
                ? "Save these lines in a file, say lagotto.args, and start Java with @lagotto.args:"
                : "It is not in the boot layer, so give these to ModuleLayer.Controller.addOpens:";
        return new MisuseException(reason + ". " + advice + "\n" + String.join("\n", options));
    }

    private void addLayer(@Nullable ModuleLayer layer) {
        if (layer == null) {
            return;
        }
        layer.parents().forEach(this::addLayer);
        for (ResolvedModule resolved : layer.configuration().modules()) {
            Module module = layer.findModule(resolved.name()).orElseThrow();
            TRUFFLE_PACKAGES.stream().filter(module.getPackages()::contains).forEach(name -> add(module, name));
            if (module.canRead(Node.class.getModule())) {
                classNames(resolved).forEach(name -> addGenerated(module, name));
            }
        }
    }

    private static List<String> classNames(ResolvedModule module) {
        try (ModuleReader reader = module.reference().open();
                Stream<String> files = reader.list()) {
            return files.filter(file -> file.endsWith(".class"))
                    .map(file -> file.substring(0, file.length() - ".class".length()))
                    .filter(Declarations::mayBeGenerated)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot list the classes of " + module.name(), e);
        }
    }

    private void addGenerated(Module module, String className) {
        Declarations declarations = Declarations.of(module.getClassLoader());
        try {
            GeneratedClass generated = declarations.find(className);
            if (generated == null || generated.kind() == GeneratedClass.Kind.UNCACHED) {
                return;
            }
            add(module, className.substring(0, className.lastIndexOf('/')).replace('/', '.'));
            if (generated.declaration().specializations().stream()
                    .anyMatch(s -> !s.assumptions().isEmpty())) {
                for (Variant variant :
                        NodeLayout.decode(declarations, generated).variants()) {
                    variant.assumptions().forEach(path -> addPath(module, path));
                }
            }
        } catch (UnrecognisedCodeException unreadable) {
            // Opening a package would not help this class, and it is refused for its own reason if it is ever met.
        }
    }

    /** An assumption may be reached through fields of classes in any package. */
    private void addPath(Module module, Expression path) {
        if (path.step == Expression.Step.FIELD || path.step == Expression.Step.STATIC) {
            add(Reflection.field(path.owner, path.name, module.getClassLoader()).getDeclaringClass());
        }
        if (path.hasBase()) {
            addPath(module, path.base());
        }
    }

    private void add(Class<?> type) {
        add(type.getModule(), type.getPackageName());
    }

    private void add(Module module, String packageName) {
        if (!module.isOpen(packageName, LAGOTTO)) {
            options.add("--add-opens=" + module.getName() + "/" + packageName + "="
                    + (LAGOTTO.isNamed() ? LAGOTTO.getName() : "ALL-UNNAMED"));
        }
    }
}
