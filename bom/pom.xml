<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent: importing the BOM must not pin a user's Truffle or JUnit. -->
  <groupId>dev.lagotto</groupId>
  <artifactId>lagotto-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Lagotto BOM</name>
  <description>Keeps Lagotto's artifacts at one version.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.lagotto</groupId>
        <artifactId>lagotto-introspection</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.lagotto</groupId>
        <artifactId>lagotto-recorder</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.lagotto</groupId>
        <artifactId>lagotto-verifier</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.lagotto</groupId>
        <artifactId>lagotto-assertions</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.lagotto</groupId>
        <artifactId>lagotto-junit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.lagotto</groupId>
        <artifactId>lagotto-report</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.lagotto</groupId>
        <artifactId>lagotto-compilation</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.lagotto</groupId>
        <artifactId>lagotto-instructions</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>
</project>
