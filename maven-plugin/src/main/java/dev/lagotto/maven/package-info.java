/** Maven goals over the recorder and the reports. */
@NullMarked
package dev.lagotto.maven;

import org.jspecify.annotations.NullMarked;
