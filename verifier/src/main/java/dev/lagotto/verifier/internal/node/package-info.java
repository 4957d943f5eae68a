/** A node as a subject: how it is made, called and looked at, and the settings that say so. */
@NullMarked
package dev.lagotto.verifier.internal.node;

import org.jspecify.annotations.NullMarked;
