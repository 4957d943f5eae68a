package dev.lagotto.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Gives a field or a parameter a polyglot {@link Context} that is fresh for each test and closed after it. It is the
 * program that {@link ExpectProgram} checks, and nodes under test are made and run inside it.
 *
 * <p>A field that has an initializer keeps its context, which is left open.
 */
@Target({ElementType.FIELD, ElementType.PARAMETER, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@Documented
@ExtendWith(SpecializationExtension.class)
public @interface ContextUnderTest {
    /** The ids of the languages to initialize. */
    String[] value() default {};

    /** A method that builds the context, named as in {@link NodeUnderTest#factory}. By default, it has no options. */
    String factory() default "";

    /** Whether the test's thread enters the context. Turn this off to run guest code on other threads. */
    boolean enter() default true;

    /**
     * Whether the guest code that the test runs is kept alive until the test ends, so that checks see all of it. Turn
     * this off for a test of garbage collection, or one that parses more than the heap can keep.
     */
    boolean hold() default true;
}
