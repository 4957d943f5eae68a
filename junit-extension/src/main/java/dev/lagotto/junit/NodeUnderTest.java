package dev.lagotto.junit;

import dev.lagotto.assertions.DrivenNode;
import dev.lagotto.introspection.InlinedNode;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Gives a field or a parameter a node that is fresh for each test, and adopted by a root.
 *
 * <p>The type is the node class, or {@link InlinedNode InlinedNode&lt;TheNode&gt;} for the inlined version of a
 * {@code @GenerateInline} node, or {@link DrivenNode DrivenNode&lt;TheNode&gt;} to execute a node with children or a
 * frame on plain values. A field that has an initializer keeps its node, which is adopted if it has no parent.
 */
@Target({ElementType.FIELD, ElementType.PARAMETER, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@Documented
@ExtendWith(SpecializationExtension.class)
public @interface NodeUnderTest {
    /**
     * A method without parameters that makes the node: one of the test class or of a class around it, a static one of
     * the node class, or {@code "com.example.Nodes#method"}. By default, the generated {@code create()}.
     */
    String factory() default "";

    /** What {@link ExpectSpecializations#node} and reports call the node. By default, the field's name. */
    String name() default "";
}
