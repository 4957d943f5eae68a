<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lagotto</groupId>
    <artifactId>lagotto-compatibility-runtimes</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>lagotto-on-graalpy</artifactId>
  <name>Lagotto on GraalPy</name>

  <properties>
    <truffle.version>25.2.4</truffle.version>
    <processor.version>25.0.5</processor.version>
    <language.group>org.graalvm.python</language.group>
    <language.artifact>python-language</language.artifact>
    <without.sources>false</without.sources>
    <maven.main.skip>true</maven.main.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.graalvm.python</groupId>
      <artifactId>python-resources</artifactId>
      <version>${truffle.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <testIncludes>
            <include>**/oracle/Build.java</include>
            <include>**/oracle/StateInfo.java</include>
            <include>**/oracle/GeneratedSource.java</include>
            <include>**/oracle/SourceCaches.java</include>
            <include>**/compatibility/ClassPath.java</include>
            <include>**/compatibility/Fork.java</include>
            <include>**/compatibility/Record*.java</include>
            <include>**/compatibility/Sweep*.java</include>
            <include>**/compatibility/GraalPyTest.java</include>
            <include>**/compatibility/Python*.java</include>
          </testIncludes>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <executions>
          <!-- GraalPy as it ships: its assertions would turn some wrong answers into internal errors. -->
          <execution>
            <id>guest-verifier</id>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/Python*IT.java</include>
              </includes>
              <summaryFile>${project.build.directory}/failsafe-reports/guest-summary.xml</summaryFile>
              <enableAssertions>false</enableAssertions>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
