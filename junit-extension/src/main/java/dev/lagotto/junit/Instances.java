package dev.lagotto.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A number of live instances, in {@link ExpectSpecializations#instances}. */
@Target({})
@Retention(RetentionPolicy.RUNTIME)
@Documented
public @interface Instances {
    /** The specialization. */
    String of();

    /** Its live cache entries: 1 if it is active and has no cache, 0 if it is inactive. */
    int count();
}
