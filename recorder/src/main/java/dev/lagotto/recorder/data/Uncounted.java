package dev.lagotto.recorder.data;

/**
 * A generated class that was loaded but not instrumented. What it ran is unknown, not zero.
 *
 * @param generatedClass its binary name
 * @param nodeClass the binary name of the class that it was generated from, or empty if that could not be read
 * @param reason the cause, and the fix where there is one
 * @param excluded whether the user's filter left it out; if not, instrumenting it failed
 */
public record Uncounted(String generatedClass, String nodeClass, String reason, boolean excluded) {}
