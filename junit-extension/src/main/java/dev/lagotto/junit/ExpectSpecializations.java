package dev.lagotto.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * The state in which a test must leave a {@link NodeUnderTest}. It is checked when the test method returns or, on a
 * {@code @TestFactory}, after each dynamic test. A test that has already failed is not checked. On a class, it holds
 * for each test in it, nested and inheriting ones too.
 */
@Target({ElementType.METHOD, ElementType.TYPE})
@Retention(RetentionPolicy.RUNTIME)
@Documented
@Repeatable(ExpectSpecializations.List.class)
@ExtendWith(SpecializationExtension.class)
public @interface ExpectSpecializations {
    /** The default of {@link #active}, which leaves it unchecked. An empty array means that nothing is active. */
    String ANY = "<any>";

    /** Which node, if the test has several: its {@linkplain NodeUnderTest#name name}, or its class's simple name. */
    String node() default "";

    /** Exactly these are active. */
    String[] active() default ANY;

    /** An active specialization shuts out at least these. They need never have run. */
    String[] replaced() default {};

    /** At least these threw their {@code rewriteOn} exception. */
    String[] rewritten() default {};

    /** At least these ran on the node, and were then replaced. Setting this records the test. */
    String[] replacedAfterRunning() default {};

    /** These have so many live instances. */
    Instances[] instances() default {};

    /** Holds repeated annotations. */
    @Target({ElementType.METHOD, ElementType.TYPE})
    @Retention(RetentionPolicy.RUNTIME)
    @Documented
    @ExtendWith(SpecializationExtension.class)
    @interface List {
        /** The annotations. */
        ExpectSpecializations[] value();
    }
}
