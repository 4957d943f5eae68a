/**
 * Inserts straight-line code into a class file, and copies the rest as it is. ASM would decode each constant and
 * instruction and encode it again, which a cold JVM pays for with every class that loads.
 */
@NullMarked
package dev.lagotto.recorder.internal.splice;

import org.jspecify.annotations.NullMarked;
