/** What is counted: node classes, their specializations, and lists of argument types. */
@NullMarked
package dev.lagotto.recorder.internal.keys;

import org.jspecify.annotations.NullMarked;
