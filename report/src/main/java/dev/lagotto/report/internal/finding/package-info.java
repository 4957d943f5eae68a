/** What a maintainer would act on, picked from sites and coverage. */
@NullMarked
package dev.lagotto.report.internal.finding;

import org.jspecify.annotations.NullMarked;
