package dev.lagotto.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.introspection.MisuseException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Method;
import java.util.Map;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Wherever the compiler lets an annotation stand, it takes effect or is refused. */
@SuppressWarnings({"unused", "UnusedMethod", "UnusedVariable", "JUnitMalformedDeclaration"})
class NoAnnotationIsIgnoredTest {
    @Retention(RetentionPolicy.RUNTIME)
    @ExpectSpecializations(active = "doInt")
    @interface StaysCached {}

    @Retention(RetentionPolicy.RUNTIME)
    @StaysCached
    @interface TwiceComposed {}

    @Retention(RetentionPolicy.RUNTIME)
    @NodeUnderTest
    @interface Fresh {}

    abstract static class Overflows {
        @NodeUnderTest
        NegateNode node;

        @Test
        void overflows() {
            node.execute(1);
            node.execute(2);
        }
    }

    @StaysCached
    static class ComposedOnClass extends Overflows {}

    @ExpectSpecializations(active = "doGeneric")
    @ExpectSpecializations(active = "doInt")
    static class RepeatedOnClass extends Overflows {}

    @TwiceComposed
    abstract static class Annotated extends Overflows {}

    static class OnSuperclass extends Annotated {}

    @StaysCached
    interface Contract {}

    static class OnInterface extends Overflows implements Contract {}

    @StaysCached
    static class OnEnclosingClass {
        @Nested
        class Inner extends Overflows {}
    }

    interface MethodContract {
        @StaysCached
        void overflows();
    }

    static class OnOverriddenMethod extends Overflows implements MethodContract {
        @Test
        @Override
        public void overflows() {
            super.overflows();
        }
    }

    static class Forgives implements TestExecutionExceptionHandler {
        @Override
        public void handleTestExecutionException(ExtensionContext context, Throwable expected) {}
    }

    @ExtendWith(Forgives.class)
    static class ThrowsAndIsForgiven extends Overflows {
        @Test
        @Override
        @StaysCached
        void overflows() {
            super.overflows();
            throw new IllegalStateException();
        }
    }

    static class Skips implements InvocationInterceptor {
        @Override
        public void interceptTestMethod(
                Invocation<Void> invocation, ReflectiveInvocationContext<Method> method, ExtensionContext context) {
            invocation.skip();
        }
    }

    @ExtendWith(Skips.class)
    @StaysCached
    static class IsSkipped extends Overflows {}

    @ParameterizedTest
    @ValueSource(
            classes = {
                ComposedOnClass.class,
                RepeatedOnClass.class,
                OnSuperclass.class,
                OnInterface.class,
                OnEnclosingClass.class,
                OnOverriddenMethod.class,
                ThrowsAndIsForgiven.class,
                IsSkipped.class
            })
    void isChecked(Class<?> cases) {
        assertThat(Run.of(cases).failures().get("overflows"))
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("Expected NegateNode to have only active: doInt");
    }

    @ExpectSpecializations(active = "doGeneric")
    static class Holds extends Overflows {}

    abstract static class ExpectsOnItsMethod extends Overflows {
        @Test
        @Override
        @StaysCached
        void overflows() {}
    }

    static class OverridesTheExpectation extends ExpectsOnItsMethod {
        @Test
        @Override
        @ExpectSpecializations(active = {})
        void overflows() {}
    }

    @ParameterizedTest
    @ValueSource(classes = {Holds.class, OverridesTheExpectation.class})
    void passesIfItHolds(Class<?> cases) {
        Run.of(cases).passes(1);
    }

    static class OnAfterAll extends Overflows {
        @AfterAll
        @ExpectSpecializations(active = "doInt")
        static void end() {}
    }

    static class OnBeforeAll extends Overflows {
        @BeforeAll
        @ExpectProgram(noMegamorphic = true)
        static void start() {}
    }

    static class OnHelper extends Overflows {
        @StaysCached
        void forgotTheTestAnnotation() {}
    }

    static class OnPrivateMethod extends Overflows {
        @Test
        @StaysCached
        private void neverRuns() {}
    }

    static class OnField extends Overflows {
        @StaysCached
        int count;
    }

    static class OnConstructor extends Overflows {
        @StaysCached
        OnConstructor() {}
    }

    static class OnParameter {
        @Test
        void overflows(@StaysCached @NodeUnderTest NegateNode node) {}
    }

    static class RecordOnSetUp extends Overflows {
        @BeforeEach
        @SpecializationTest(record = true)
        void setUp() {}
    }

    @Fresh
    static class InjectionOnClass extends Overflows {}

    @StaysCached
    static class AroundAStaticClass {
        static class Inner extends Overflows {}
    }

    static class UnusedFactory extends Overflows {
        @NodeUnderTest(factory = "create")
        NegateNode own = NegateNode.create();
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                OnAfterAll.class,
                OnBeforeAll.class,
                OnHelper.class,
                OnPrivateMethod.class,
                OnField.class,
                OnConstructor.class,
                OnParameter.class,
                RecordOnSetUp.class,
                InjectionOnClass.class,
                AroundAStaticClass.Inner.class,
                UnusedFactory.class
            })
    void isRefused(Class<?> cases) {
        assertThat(Run.of(cases).failures().get("overflows"))
                .isInstanceOf(MisuseException.class)
                .hasMessageContaining("would be ignored");
    }

    static class InjectionOnHelper extends Overflows {
        void helper(@NodeUnderTest NegateNode node) {}
    }

    static class BothInjections extends Overflows {
        @NodeUnderTest
        @ContextUnderTest
        Context context;
    }

    @Test
    void anInjectionThatCannotHappenIsRefused() {
        Map<Class<?>, String> fixes =
                Map.of(InjectionOnHelper.class, "cannot go to helper", BothInjections.class, "has both");
        fixes.forEach((cases, fix) -> assertThat(Run.of(cases).failures().get("overflows"))
                .isInstanceOf(MisuseException.class)
                .hasMessageContaining(fix));
    }

    static class NothingTurnsTheExtensionOn {
        @Test
        void plain() {}

        @AfterAll
        @StaysCached
        static void end() {}
    }

    static class InheritsWithNoNode implements MethodContract {
        @Test
        @Override
        public void overflows() {}
    }

    public static class JUnit4 {
        @org.junit.Test
        @ExpectSpecializations(active = "doInt")
        public void old() {}
    }

    @SpecializationTest
    public static class JUnit4WithAField {
        @NodeUnderTest
        NegateNode node = NegateNode.create();

        @org.junit.Test
        public void old() {}
    }

    @ParameterizedTest
    @ValueSource(
            classes = {NothingTurnsTheExtensionOn.class, InheritsWithNoNode.class, JUnit4.class, JUnit4WithAField.class
            })
    void theLauncherRefusesWhatNoExtensionWouldSee(Class<?> cases) {
        assertThatThrownBy(() -> discover(cases))
                .isInstanceOf(MisuseException.class)
                .hasMessageContaining(cases.getSimpleName());
    }

    @Test
    void theLauncherLeavesToTheExtensionWhatItWillSee() {
        assertThat(discover(OnAfterAll.class)).isEqualTo(1);
    }

    private static long discover(Class<?> cases) {
        return LauncherFactory.create()
                .discover(LauncherDiscoveryRequestBuilder.request()
                        .selectors(selectClass(cases))
                        .build())
                .countTestIdentifiers(test -> test.isTest());
    }
}
