/** Each check and its wording, free of any test framework. Not API: it may change in any release. */
@NullMarked
package dev.lagotto.assertions.internal;

import org.jspecify.annotations.NullMarked;
