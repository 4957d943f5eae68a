<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>demo</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>../parent</relativePath>
  </parent>
  <artifactId>gate</artifactId>

  <build>
    <sourceDirectory>../parent/nodes</sourceDirectory>
    <plugins>
      <plugin>
        <groupId>dev.lagotto</groupId>
        <artifactId>lagotto-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>gate</id>
            <goals>
              <goal>check</goal>
            </goals>
            <configuration>
              <minCoverage>0.9</minCoverage>
              <baseline>lagotto-baseline.txt</baseline>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
