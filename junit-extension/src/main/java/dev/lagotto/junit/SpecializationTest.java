package dev.lagotto.junit;

import dev.lagotto.recorder.Recording;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Marks a test class, or one test, as a test of Truffle DSL nodes.
 *
 * <p>Each test publishes what its {@linkplain NodeUnderTest nodes} activated and replaced as report entries, and shows
 * their state if it fails. Each JVM leaves a summary beside the agent's data, else in {@code target/lagotto}, or in the directory that the
 * configuration parameter {@code lagotto.output} names. A parameter of type {@link Recording} gets a recording of its
 * test.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Documented
@Inherited
@ExtendWith(SpecializationExtension.class)
public @interface SpecializationTest {
    /**
     * Whether to record each test, so that failures show a node's history and stateless nodes can be checked. Without
     * {@code -javaagent}, this attaches Lagotto's agent. The annotation that is nearest to a test decides.
     */
    boolean record() default false;
}
