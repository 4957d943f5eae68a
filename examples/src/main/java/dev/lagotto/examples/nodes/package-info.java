/** The DSL nodes of Pup, which its tests are about. */
@NullMarked
package dev.lagotto.examples.nodes;

import org.jspecify.annotations.NullMarked;
