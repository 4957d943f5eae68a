<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lagotto</groupId>
    <artifactId>lagotto-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>lagotto-examples</artifactId>
  <name>Lagotto examples</name>
  <description>A small Truffle language, tested as a user of Lagotto would.</description>

  <properties>
    <module.name>dev.lagotto.examples</module.name>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.graalvm.truffle</groupId>
      <artifactId>truffle-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.lagotto</groupId>
      <artifactId>lagotto-junit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.hamcrest</groupId>
      <artifactId>hamcrest</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.graalvm.js</groupId>
      <artifactId>js-language</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- What the Bytecode DSL generates needs Java 21. -->
          <testExcludes>
            <testExclude>**/bytecode/**</testExclude>
          </testExcludes>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- A profile, since a plugin and an agent from the same build only exist once it has packaged them. -->
    <profile>
      <id>demo</id>
      <properties>
        <maven.test.skip>false</maven.test.skip>
        <maven.test.redirectTestOutputToFile>true</maven.test.redirectTestOutputToFile>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>demo</id>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <test>Demo</test>
                  <redirectTestOutputToFile>false</redirectTestOutputToFile>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>dev.lagotto</groupId>
            <artifactId>lagotto-maven-plugin</artifactId>
            <version>${project.version}</version>
            <executions>
              <execution>
                <goals>
                  <goal>prepare-agent</goal>
                  <goal>report</goal>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <minCoverage>0.7</minCoverage>
              <forceStdout>true</forceStdout>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>jdk25</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <testRelease>21</testRelease>
              <compilerArgs combine.children="append">
                <!-- The generated interpreter names ThreadDeath. -->
                <arg>-Xlint:-removal</arg>
              </compilerArgs>
              <testExcludes combine.self="override"/>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
