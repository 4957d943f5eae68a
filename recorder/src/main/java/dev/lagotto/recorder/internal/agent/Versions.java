package dev.lagotto.recorder.internal.agent;

import dev.lagotto.introspection.MisuseException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A copy of Lagotto on the class path wins over the agent jar's, class by class. So both must be one version. */
final class Versions {
    private static final String RESOURCE = "META-INF/lagotto-recorder.version";

    private Versions() {}

    static void requireOne() {
        try {
            List<URL> copies = Collections.list(ClassLoader.getSystemResources(RESOURCE));
            Map<String, URL> versions = new TreeMap<>();
            for (URL copy : copies.size() > 1 ? copies : List.<URL>of()) {
                try (InputStream in = copy.openStream()) {
                    versions.put(new String(in.readAllBytes(), StandardCharsets.UTF_8).strip(), copy);
                }
            }
            // A jar without the recorder can only be told by its manifest.
            String own = Versions.class.getPackage().getImplementationVersion();
            String introspection = MisuseException.class.getPackage().getImplementationVersion();
            if (versions.size() > 1) {
                throw mismatch(versions.toString());
            }
            if (own != null && introspection != null && !own.equals(introspection)) {
                throw mismatch("the recorder is " + own + ", lagotto-introspection is " + introspection);
            }
        } catch (IOException e) {
            throw new MisuseException("cannot read " + RESOURCE + ": " + e, e);
        }
    }

    private static MisuseException mismatch(String versions) {
        return new MisuseException("the agent jar and the class path hold different versions of Lagotto (" + versions
                + "); use one version for both");
    }
}
