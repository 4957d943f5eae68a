/** Counts the instructions that a Bytecode DSL interpreter runs, on Truffle 25.1 and later. */
@NullMarked
package dev.lagotto.instructions;

import org.jspecify.annotations.NullMarked;
