package dev.lagotto.junit;

import dev.lagotto.introspection.MisuseException;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.ReflectionSupport;

/** Every annotation of Lagotto's in a test class and its supertypes. Each either takes effect, or is refused. */
final class TestClass {
    private static final ClassValue<TestClass> READ = new ClassValue<>() {
        @Override
        protected TestClass computeValue(Class<?> type) {
            return new TestClass(type);
        }
    };

    /** The fields to fill, inherited ones first. */
    final List<Field> fields = new ArrayList<>();

    final List<ExpectSpecializations> ofNodes = new ArrayList<>();
    final List<ExpectProgram> ofProgram = new ArrayList<>();

    @Nullable
    SpecializationTest settings;

    private final Class<?> type;
    private final Map<Method, Method> inheritedExpectations = new HashMap<>();
    private @Nullable String misplaced;
    private boolean hasTests;
    private boolean extendsEveryTest;
    private boolean extendsSomeTest;

    private TestClass(Class<?> type) {
        this.type = type;
        for (Class<?> declaring : supertypesFirst(type, new LinkedHashSet<>())) {
            read(declaring);
        }
        Class<?> outer = type.getDeclaringClass();
        if (outer != null && !outer.isAssignableFrom(type) && expectsOfNoTest(outer)) {
            misplaced = "the expectation on " + outer.getSimpleName() + " would be ignored, since a static class is no"
                    + " part of the tests around it; move it to " + type.getSimpleName() + ", or make that @Nested";
        }
    }

    static TestClass of(Class<?> type) {
        return READ.get(type);
    }

    private static Set<Class<?>> supertypesFirst(@Nullable Class<?> type, Set<Class<?>> found) {
        if (type != null && type != Object.class) {
            for (Class<?> implemented : type.getInterfaces()) {
                supertypesFirst(implemented, found);
            }
            supertypesFirst(type.getSuperclass(), found).add(type);
        }
        return found;
    }

    private static boolean expectsOfNoTest(Class<?> outer) {
        return Marks.has(outer, Marks.EXPECTATIONS)
                && !Modifier.isAbstract(outer.getModifiers())
                && !of(outer).hasTests
                && Arrays.stream(outer.getDeclaredClasses()).allMatch(inner -> Modifier.isStatic(inner.getModifiers()));
    }

    private void read(Class<?> declaring) {
        if (Marks.has(declaring, Marks.OF_TESTS)) {
            extendsEveryTest = true;
            SpecializationTest nearer = Marks.find(declaring, SpecializationTest.class);
            settings = nearer == null ? settings : nearer;
            addMissing(Marks.findAll(declaring, ExpectSpecializations.class), ofNodes);
            addMissing(Marks.findAll(declaring, ExpectProgram.class), ofProgram);
        }
        refuseInjection(declaring, "the class " + declaring.getSimpleName());
        for (Field field : declaring.getDeclaredFields()) {
            read(field);
        }
        for (Method method : declaring.getDeclaredMethods()) {
            if (!method.isSynthetic()) {
                read(method);
            }
        }
        for (Constructor<?> constructor : declaring.getDeclaredConstructors()) {
            refuseInjection(constructor, "a constructor");
            refuseMarkOfTest(constructor, "a constructor");
            readParameters(constructor, false);
        }
    }

    private static <T> void addMissing(List<T> more, List<T> known) {
        for (T one : more) {
            if (!known.contains(one)) {
                known.add(one);
            }
        }
    }

    private void read(Field field) {
        refuseMarkOfTest(field, "the field " + field.getName());
        if (Marks.has(field, Marks.INJECTIONS)) {
            extendsEveryTest = true;
            fields.add(field);
            if (Modifier.isStatic(field.getModifiers())) {
                misplaced = "the field " + field.getName()
                        + " is static, but each test gets a value of its own; make it an instance field";
            }
        }
    }

    private void read(Method method) {
        boolean isTest = isTest(method);
        hasTests |= isTest;
        refuseInjection(method, method.getName());
        readParameters(method, isTest || Marks.has(method, Marks.AROUND_EACH));
        if (!Marks.has(method, Marks.OF_TESTS)) {
            return;
        }
        Method runs = method.getDeclaringClass() == type ? method : overriderOf(method);
        if (runs.equals(method) && isTest) {
            extendsSomeTest = true;
        } else if (!isTest(runs)) {
            // An override that is no test turns the inherited test off, and its annotations with it.
            if (!isTest) {
                refuseMarkOfTest(method, method.getName());
            }
        } else if (Marks.has(method, Marks.EXPECTATIONS) && !Marks.has(runs, Marks.EXPECTATIONS)) {
            inheritedExpectations.put(runs, method);
        }
    }

    private Method overriderOf(Method method) {
        return Modifier.isPrivate(method.getModifiers())
                ? method
                : ReflectionSupport.findMethod(type, method.getName(), method.getParameterTypes())
                        .orElse(method);
    }

    /** Whether Jupiter runs it. It passes over one that is private or static, and a test that returns a value. */
    private static boolean isTest(Method method) {
        Class<?> kind = Marks.first(method, Marks.TESTS);
        return kind != null
                && (method.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) == 0
                && (kind != Test.class || method.getReturnType() == void.class);
    }

    private void readParameters(Executable executable, boolean runsForOneTest) {
        if (executable.getParameterCount() == 0) {
            return;
        }
        String name = executable instanceof Method ? executable.getName() : "a constructor";
        for (Parameter parameter : executable.getParameters()) {
            refuseMarkOfTest(parameter, "a parameter of " + name);
            Class<?> injection = Marks.first(parameter, Marks.INJECTIONS);
            if (injection != null && runsForOneTest) {
                extendsSomeTest = true;
            } else if (injection != null) {
                misplaced = "Lagotto makes a @" + injection.getSimpleName() + " for one test, so it cannot go to "
                        + name + ". Move it to a parameter of the test method or of a @BeforeEach method.";
            }
        }
    }

    private void refuseMarkOfTest(AnnotatedElement element, String name) {
        Class<?> mark = Marks.first(element, Marks.OF_TESTS);
        if (mark != null) {
            misplaced = name + " is not a test that JUnit Jupiter runs, so its @" + mark.getSimpleName()
                    + " would be ignored; move that to a test method with org.junit.jupiter.api.Test, or to the class";
        }
    }

    private void refuseInjection(AnnotatedElement element, String name) {
        Class<?> mark = Marks.first(element, Marks.INJECTIONS);
        if (mark != null) {
            misplaced = "the @" + mark.getSimpleName() + " on " + name
                    + " would be ignored; move it to a field or a parameter";
        }
    }

    /** The method whose expectations hold for a test: itself or, if it has none, the nearest that it overrides. */
    Method expectationsOf(Method test) {
        return inheritedExpectations.isEmpty() ? test : inheritedExpectations.getOrDefault(test, test);
    }

    void refuseMisplaced() {
        if (misplaced != null) {
            throw new MisuseException("in " + type.getSimpleName() + ", " + misplaced);
        }
    }

    /** Refuses what the extension would never get to see, since nothing turns it on for this class's tests. */
    void refuseUnseen(boolean isRunByJupiter) {
        if (!isRunByJupiter && !hasTests && (extendsEveryTest || extendsSomeTest)) {
            throw new MisuseException(type.getName() + " has Lagotto's annotations, which only JUnit Jupiter acts on,"
                    + " and is run by another engine. Write its tests with org.junit.jupiter.api.Test, or use"
                    + " Lagotto's assertions in place of the annotations.");
        } else if (isExtended()) {
            return;
        } else if (!extendsSomeTest) {
            refuseMisplaced();
        }
        for (Method test : inheritedExpectations.keySet()) {
            if (!takesAnInjection(test)) {
                throw new MisuseException(type.getSimpleName() + "." + test.getName() + " inherits an expectation, and"
                        + " has nothing to check; add a field or a parameter with @NodeUnderTest or @ContextUnderTest");
            }
        }
    }

    private boolean isExtended() {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        return extendsEveryTest || (outer != null && of(outer).isExtended());
    }

    private static boolean takesAnInjection(Method test) {
        for (Parameter parameter : test.getParameters()) {
            if (Marks.has(parameter, Marks.INJECTIONS)) {
                return true;
            }
        }
        return false;
    }
}
