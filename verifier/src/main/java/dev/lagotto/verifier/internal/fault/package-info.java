/** From suspects to faults: confirming, shrinking, telling causes apart, and the words for them. */
@NullMarked
package dev.lagotto.verifier.internal.fault;

import org.jspecify.annotations.NullMarked;
