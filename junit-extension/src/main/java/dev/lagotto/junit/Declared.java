package dev.lagotto.junit;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * Lagotto's annotations on one class, method, field or parameter, those inside composed annotations too. JUnit's own
 * search would walk every meta-annotation again for each test and each kind of annotation; this walks each type once.
 */
final class Declared {
    private static final ClassValue<Declared> OF_TYPE = new ClassValue<>() {
        @Override
        protected Declared computeValue(Class<?> type) {
            Declared declared = new Declared();
            declared.test = AnnotationSupport.findAnnotation(type, SpecializationTest.class)
                    .orElse(null);
            if (type.isAnnotation()) {
                declared.node = AnnotationSupport.findAnnotation(type, NodeUnderTest.class)
                        .orElse(null);
                declared.context = AnnotationSupport.findAnnotation(type, ContextUnderTest.class)
                        .orElse(null);
                declared.ofNodes.addAll(AnnotationSupport.findRepeatableAnnotations(type, ExpectSpecializations.class));
                declared.ofProgram.addAll(AnnotationSupport.findRepeatableAnnotations(type, ExpectProgram.class));
            }
            return declared;
        }
    };

    final List<ExpectSpecializations> ofNodes = new ArrayList<>();
    final List<ExpectProgram> ofProgram = new ArrayList<>();

    @Nullable
    SpecializationTest test;

    @Nullable
    NodeUnderTest node;

    @Nullable
    ContextUnderTest context;

    private Declared() {}

    static Declared onClass(Class<?> testClass) {
        return OF_TYPE.get(testClass);
    }

    static Declared on(AnnotatedElement member) {
        Declared declared = new Declared();
        for (Annotation annotation : member.getDeclaredAnnotations()) {
            declared.add(annotation);
        }
        return declared;
    }

    private void add(Annotation annotation) {
        if (annotation instanceof ExpectSpecializations one) {
            ofNodes.add(one);
        } else if (annotation instanceof NodeUnderTest own) {
            node = own;
        } else if (annotation instanceof SpecializationTest own) {
            test = own;
        } else if (annotation instanceof ContextUnderTest own) {
            context = own;
        } else if (annotation instanceof ExpectProgram one) {
            ofProgram.add(one);
        } else if (annotation instanceof ExpectSpecializations.List several) {
            Collections.addAll(ofNodes, several.value());
        } else if (annotation instanceof ExpectProgram.List several) {
            Collections.addAll(ofProgram, several.value());
        } else {
            Declared composed = OF_TYPE.get(annotation.annotationType());
            ofNodes.addAll(composed.ofNodes);
            ofProgram.addAll(composed.ofProgram);
            test = test == null ? composed.test : test;
            node = node == null ? composed.node : node;
            context = context == null ? composed.context : context;
        }
    }

    boolean hasExpectations() {
        return !ofNodes.isEmpty() || !ofProgram.isEmpty();
    }

    boolean isUnderTest() {
        return node != null || context != null;
    }
}
