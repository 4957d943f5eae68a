<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lagotto</groupId>
    <artifactId>lagotto-compatibility-runtimes</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>lagotto-on-truffle-23.1</artifactId>
  <name>Lagotto on Truffle 23.1</name>

  <properties>
    <truffle.version>23.1.5</truffle.version>
    <without.sources>false</without.sources>
  </properties>

  <profiles>
    <!-- This Truffle calls a method of sun.misc.Unsafe that JDK 25 no longer has. -->
    <profile>
      <id>jdk25</id>
      <properties>
        <skipITs>true</skipITs>
      </properties>
    </profile>
  </profiles>
</project>
