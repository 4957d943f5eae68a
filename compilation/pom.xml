<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lagotto</groupId>
    <artifactId>lagotto-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>lagotto-compilation</artifactId>
  <name>Lagotto compilation check</name>
  <description>Checks that a call target or guest function compiles and stays compiled.</description>

  <properties>
    <module.name>dev.lagotto.compilation</module.name>
    <truffle.version>${optimizing.truffle.version}</truffle.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.lagotto</groupId>
      <artifactId>lagotto-introspection</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.lagotto</groupId>
      <artifactId>lagotto-verifier</artifactId>
    </dependency>
    <dependency>
      <groupId>org.graalvm.truffle</groupId>
      <artifactId>truffle-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.graalvm.truffle</groupId>
      <artifactId>truffle-runtime</artifactId>
      <version>${truffle.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.lagotto</groupId>
      <artifactId>lagotto-assertions</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.lagotto</groupId>
      <artifactId>lagotto-fixtures</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Unit tests see what a user without the optimizing runtime sees. -->
          <classpathDependencyExcludes>
            <exclude>org.graalvm.truffle:truffle-runtime</exclude>
          </classpathDependencyExcludes>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Runs the *IT tests on the optimizing runtime. -->
    <profile>
      <id>jdk25</id>
      <properties>
        <!-- Truffle adds the export when it starts, but JUnit looks at the tests' use of its classes earlier. -->
        <optimizing>
          -XX:+UnlockExperimentalVMOptions -XX:+EnableJVMCI --upgrade-module-path target/compiler
          -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow
          --add-exports org.graalvm.truffle.compiler/com.oracle.truffle.compiler=ALL-UNNAMED
        </optimizing>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.graalvm.js</groupId>
          <artifactId>js-language</artifactId>
        </dependency>
        <dependency>
          <groupId>org.graalvm.compiler</groupId>
          <artifactId>compiler</artifactId>
          <version>${truffle.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <phase>pre-integration-test</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <includeArtifactIds>compiler,truffle-compiler,collections,word</includeArtifactIds>
                  <stripVersion>true</stripVersion>
                  <outputDirectory>${project.build.directory}/compiler</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <argLine>@{argLine} ${optimizing} -XX:+EnableDynamicAgentLoading</argLine>
            </configuration>
            <executions>
              <execution>
                <id>under-the-agent</id>
                <goals>
                  <goal>integration-test</goal>
                </goals>
                <configuration>
                  <test>RecordedCodeIT</test>
                  <argLine>@{argLine} ${optimizing} -javaagent:../recorder/target/lagotto-recorder.jar</argLine>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
