module example {
    requires org.graalvm.truffle;
    requires org.junit.jupiter.api;
    requires dev.lagotto.verifier;

    opens example to
            dev.lagotto.introspection,
            org.graalvm.truffle,
            org.junit.platform.commons;
}
