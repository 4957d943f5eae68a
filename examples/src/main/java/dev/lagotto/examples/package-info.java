/** Pup, a small Truffle language: its entry point and its parser. */
@NullMarked
package dev.lagotto.examples;

import org.jspecify.annotations.NullMarked;
