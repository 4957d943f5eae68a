package dev.lagotto.recorder.internal.keys;

/** The kinds of generated code that call a specialization. They differ in what makes one instance. */
public enum Caller {
    /** A node or an exported library; each object is an instance. */
    NODE,
    /** The uncached version of a node, library or operation. */
    UNCACHED,
    /** An inlined node; each piece of state in a host is an instance. */
    INLINED,
    /** A Bytecode DSL operation with a node of its own. */
    OPERATION,
    /** An operation that one object runs for all; each instruction of a bytecode node is an instance. */
    SHARED_OPERATION
}
