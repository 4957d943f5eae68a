<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lagotto</groupId>
    <artifactId>lagotto-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>lagotto-instructions</artifactId>
  <name>Lagotto instruction histograms</name>
  <description>Counts the instructions that a Bytecode DSL interpreter runs, on Truffle 25.1 and later.</description>

  <properties>
    <module.name>dev.lagotto.instructions</module.name>
    <!-- Instruction tracing is newer than the Truffle that the other modules are built with. -->
    <tracing.truffle.version>25.2.4</tracing.truffle.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.lagotto</groupId>
      <artifactId>lagotto-recorder</artifactId>
    </dependency>
    <dependency>
      <groupId>org.graalvm.truffle</groupId>
      <artifactId>truffle-api</artifactId>
      <version>${tracing.truffle.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <testExcludes>
            <testExclude>**/*IT.java</testExclude>
          </testExcludes>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Runs the *IT tests on GraalPy. -->
    <profile>
      <id>jdk25</id>
      <dependencies>
        <dependency>
          <groupId>org.graalvm.python</groupId>
          <artifactId>python-language</artifactId>
          <version>${tracing.truffle.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.graalvm.python</groupId>
          <artifactId>python-resources</artifactId>
          <version>${tracing.truffle.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <testExcludes combine.self="override"/>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <argLine>@{argLine} --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow</argLine>
              <systemPropertyVariables>
                <polyglot.engine.userResourceCache>${project.build.directory}/resources</polyglot.engine.userResourceCache>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
