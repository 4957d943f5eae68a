package dev.lagotto.recorder.internal.instrument;

import dev.lagotto.introspection.MisuseException;
import java.lang.instrument.Instrumentation;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/** Lets a named module call the probes, and opens it to Lagotto, which reads the private state of its nodes. */
final class Modules {
    private static final Set<Module> LAGOTTO =
            Set.copyOf(List.of(Modules.class.getModule(), MisuseException.class.getModule()));

    private final Instrumentation instrumentation;
    private final Set<Module> opened = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    Modules(Instrumentation instrumentation) {
        this.instrumentation = instrumentation;
    }

    void open(Module module) {
        if (!module.isNamed() || opened.contains(module)) {
            return;
        }
        // State may sit in any package of a language: in a superclass, or behind an assumption's path.
        Map<String, Set<Module>> packages = new HashMap<>();
        for (String name : module.getPackages()) {
            packages.put(name, LAGOTTO);
        }
        instrumentation.redefineModule(module, LAGOTTO, Map.of(), packages, Set.of(), Map.of());
        opened.add(module);
        // The way from a Context to its roots starts there.
        Module polyglot = module.getLayer() == null
                ? null
                : module.getLayer().findModule("org.graalvm.polyglot").orElse(null);
        if (polyglot != null) {
            open(polyglot);
        }
    }
}
