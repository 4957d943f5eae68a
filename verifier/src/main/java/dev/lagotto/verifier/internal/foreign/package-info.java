/** Objects of another language. They export their messages by hand, because generated code does not load on an older Truffle. */
@NullMarked
package dev.lagotto.verifier.internal.foreign;

import org.jspecify.annotations.NullMarked;
