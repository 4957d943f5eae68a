package dev.lagotto.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * The state in which a test must leave the guest code of its {@link ContextUnderTest}. The first four elements select
 * DSL nodes, and the others check them. If no selected node has specialized, the test fails. On a class, it holds for each test in it,
 * nested and inheriting ones too.
 */
@Target({ElementType.METHOD, ElementType.TYPE})
@Retention(RetentionPolicy.RUNTIME)
@Documented
@Repeatable(ExpectProgram.List.class)
@ExtendWith(SpecializationExtension.class)
public @interface ExpectProgram {
    /** Selects the nodes of a class, by its simple or binary name. */
    String nodeClass() default "";

    /** Selects the nodes of the guest function with this name. */
    String root() default "";

    /** Narrows {@link #line} to the source with this name. */
    String source() default "";

    /** Selects the nodes on a line of guest source. */
    int line() default 0;

    /** Every selected node is monomorphic on this specialization. */
    String monomorphicOn() default "";

    /** Exactly these are active in every selected node. */
    String[] active() default ExpectSpecializations.ANY;

    /** No selected node is megamorphic. */
    boolean noMegamorphic() default false;

    /** No selected node is polymorphic or megamorphic. */
    boolean noPolymorphic() default false;

    /** No selected node is megamorphic, and none is of these classes: the generic cases of hand-written caches. */
    Class<?>[] megamorphicClasses() default {};

    /** Holds repeated annotations. */
    @Target({ElementType.METHOD, ElementType.TYPE})
    @Retention(RetentionPolicy.RUNTIME)
    @Documented
    @ExtendWith(SpecializationExtension.class)
    @interface List {
        /** The annotations. */
        ExpectProgram[] value();
    }
}
