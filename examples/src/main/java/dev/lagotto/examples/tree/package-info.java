/** The syntax tree of Pup. It evaluates operands and hands them to the DSL nodes. */
@NullMarked
package dev.lagotto.examples.tree;

import org.jspecify.annotations.NullMarked;
