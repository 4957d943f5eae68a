module example {
    requires org.graalvm.truffle;
}
