/** Reads parts of a class file where they lie. No ASM type is passed, so one reading serves other modules too. */
@NullMarked
package dev.lagotto.introspection.internal.classfile;

import org.jspecify.annotations.NullMarked;
