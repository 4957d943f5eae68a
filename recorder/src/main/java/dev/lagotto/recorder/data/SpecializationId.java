package dev.lagotto.recorder.data;

/**
 * A specialization of one version of a node class.
 *
 * @param node the class
 * @param name the name of the specialization
 */
public record SpecializationId(NodeId node, String name) {}
