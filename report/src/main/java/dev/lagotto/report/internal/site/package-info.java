/** The places in guest programs where nodes are slow, why they are, and the programs around them. */
@NullMarked
package dev.lagotto.report.internal.site;

import org.jspecify.annotations.NullMarked;
