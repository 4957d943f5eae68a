package dev.lagotto.recorder.data;

/**
 * A named counter.
 *
 * @param group its group
 * @param name its name within the group
 */
public record CounterId(String group, String name) {}
