package dev.lagotto.junit;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestTemplate;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * Which annotations of interest an element has, those inside composed annotations too. JUnit's search walks every
 * meta-annotation on each call, so its answer is kept for each annotation type.
 */
final class Marks {
    static final List<Class<? extends Annotation>> EXPECTATIONS =
            List.of(ExpectSpecializations.class, ExpectProgram.class);
    static final List<Class<? extends Annotation>> INJECTIONS = List.of(NodeUnderTest.class, ContextUnderTest.class);
    static final List<Class<? extends Annotation>> TESTS = List.of(Test.class, TestFactory.class, TestTemplate.class);
    static final List<Class<? extends Annotation>> AROUND_EACH = List.of(BeforeEach.class, AfterEach.class);

    /** Lagotto's annotations that go on a test or its class. */
    static final List<Class<? extends Annotation>> OF_TESTS =
            List.of(ExpectSpecializations.class, ExpectProgram.class, SpecializationTest.class);

    private static final ClassValue<List<Class<?>>> CARRIED_BY = new ClassValue<>() {
        @Override
        protected List<Class<?>> computeValue(Class<?> annotationType) {
            List<Class<?>> carried = new ArrayList<>();
            for (var kinds : List.of(OF_TESTS, INJECTIONS, TESTS, AROUND_EACH)) {
                for (Class<? extends Annotation> kind : kinds) {
                    if (annotationType == kind || carries(annotationType, kind)) {
                        carried.add(kind);
                    }
                }
            }
            return carried;
        }
    };

    private Marks() {}

    private static boolean carries(Class<?> annotationType, Class<? extends Annotation> kind) {
        if (!EXPECTATIONS.contains(kind)) {
            return AnnotationSupport.isAnnotated(annotationType, kind);
        }
        // The container of a repeated expectation is nested in it.
        return annotationType.getDeclaringClass() == kind
                || !AnnotationSupport.findRepeatableAnnotations(annotationType, kind)
                        .isEmpty();
    }

    /** The first of these kinds that the element itself has. */
    static @Nullable Class<?> first(AnnotatedElement element, List<Class<? extends Annotation>> kinds) {
        for (Annotation annotation : element.getDeclaredAnnotations()) {
            for (Class<?> carried : CARRIED_BY.get(annotation.annotationType())) {
                if (kinds.contains(carried)) {
                    return carried;
                }
            }
        }
        return null;
    }

    static boolean has(AnnotatedElement element, List<Class<? extends Annotation>> kinds) {
        return first(element, kinds) != null;
    }

    /** Null unless the element itself has one. */
    static <A extends Annotation> @Nullable A find(AnnotatedElement element, Class<A> kind) {
        A direct = element.getDeclaredAnnotation(kind);
        return direct != null || !has(element, List.of(kind))
                ? direct
                : AnnotationSupport.findAnnotation(element, kind).orElse(null);
    }

    /** Empty unless the element itself has one. Only a repeated or composed annotation needs the search. */
    static <A extends Annotation> List<A> findAll(AnnotatedElement element, Class<A> kind) {
        List<A> direct = List.of();
        for (Annotation annotation : element.getDeclaredAnnotations()) {
            if (kind.isInstance(annotation)) {
                direct = List.of(kind.cast(annotation));
            } else if (CARRIED_BY.get(annotation.annotationType()).contains(kind)) {
                return AnnotationSupport.findRepeatableAnnotations(element, kind);
            }
        }
        return direct;
    }
}
