<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>demo</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>../parent</relativePath>
  </parent>
  <artifactId>module-path</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.lagotto</groupId>
      <artifactId>lagotto-junit</artifactId>
      <version>${lagotto.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
