<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>demo</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>../../parent</relativePath>
  </parent>
  <artifactId>app</artifactId>

  <dependencies>
    <dependency>
      <groupId>demo</groupId>
      <artifactId>nodes</artifactId>
      <version>1</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.lagotto</groupId>
        <artifactId>lagotto-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>all-modules</id>
            <goals>
              <goal>report-aggregate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
