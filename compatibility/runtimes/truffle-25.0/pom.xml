<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lagotto</groupId>
    <artifactId>lagotto-compatibility-runtimes</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>lagotto-on-truffle-25.0</artifactId>
  <name>Lagotto on Truffle 25.0</name>

  <profiles>
    <profile>
      <id>jdk25</id>
      <properties>
        <maven.compiler.release>21</maven.compiler.release>
        <fixtures.newer>${checkout}/fixtures/src/main/java25</fixtures.newer>
        <tests.newer>${checkout}/introspection/src/test/java25</tests.newer>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <!-- The generated interpreter names ThreadDeath. -->
                <arg>-Xlint:-removal</arg>
              </compilerArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
