package dev.lagotto.recorder.data;

/**
 * One version of a node class.
 *
 * @param className the binary name of the class that declares the specializations
 * @param library the binary name of the library that it exports, or empty for a plain node
 * @param fingerprint a digest of the declared specializations
 */
public record NodeId(String className, String library, String fingerprint) {
    /** The class without its package and outer classes, and its library if it has one. */
    public String simpleName() {
        return simple(className) + (library.isEmpty() ? "" : " (" + simple(library) + ")");
    }

    static String simple(String binaryName) {
        String name = binaryName.substring(binaryName.lastIndexOf('.') + 1);
        int nested = name.lastIndexOf('$') + 1;
        boolean named = nested < name.length() && Character.isLetter(name.charAt(nested));
        return named && !name.contains("$$") ? name.substring(nested) : name;
    }
}
