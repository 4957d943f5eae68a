module demo {
    requires org.graalvm.truffle;
}
