/**
 * Reads parts of a class file where they lie. The agent looks at thousands of classes while a JVM is cold, and ASM's
 * visitors would decode all of each. No ASM type shows here, so a class that is read once serves other modules too.
 */
@NullMarked
package dev.lagotto.introspection.internal.classfile;

import org.jspecify.annotations.NullMarked;
