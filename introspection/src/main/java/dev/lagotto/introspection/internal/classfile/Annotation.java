package dev.lagotto.introspection.internal.classfile;

import java.util.Map;

/**
 * An annotation as it was written, without defaults.
 *
 * @param type its descriptor
 * @param values each a text, an annotation or a list of values. A class is its internal name.
 */
public record Annotation(String type, Map<String, Object> values) {}
