<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.lagotto</groupId>
    <artifactId>lagotto-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>lagotto-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <name>Lagotto Maven plugin</name>
  <description>Records, reports and checks specialization coverage in a Maven build.</description>

  <prerequisites>
    <maven>3.8.7</maven>
  </prerequisites>

  <properties>
    <module.name>dev.lagotto.maven</module.name>
    <maven.api.version>3.8.7</maven.api.version>
    <plugin.tools.version>3.15.1</plugin.tools.version>
    <test.repository>${project.build.directory}/repository</test.repository>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.lagotto</groupId>
      <artifactId>lagotto-report</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.lagotto</groupId>
      <artifactId>lagotto-recorder</artifactId>
      <version>${project.version}</version>
      <classifier>agent</classifier>
      <scope>runtime</scope>
      <exclusions>
        <!-- The jar is whole by itself, and is only named on the tests' command line. -->
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>${maven.api.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${plugin.tools.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.lagotto</groupId>
      <artifactId>lagotto-junit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${plugin.tools.version}</version>
        <configuration>
          <goalPrefix>lagotto</goalPrefix>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Real Maven builds of the projects in src/it. -->
    <profile>
      <id>invoker</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
            <executions>
              <execution>
                <id>maven-builds</id>
                <goals>
                  <goal>install</goal>
                  <goal>integration-test</goal>
                  <goal>verify</goal>
                </goals>
                <configuration>
                  <scope>test</scope>
                  <localRepositoryPath>${test.repository}</localRepositoryPath>
                  <settingsFile>src/it/settings.xml</settingsFile>
                  <mergeUserSettings>true</mergeUserSettings>
                  <cloneProjectsTo>${project.build.directory}/it with spaces</cloneProjectsTo>
                  <pomExcludes>
                    <pomExclude>parent/pom.xml</pomExclude>
                  </pomExcludes>
                  <goals>
                    <goal>verify</goal>
                  </goals>
                  <addTestClassPath>true</addTestClassPath>
                  <postBuildHookScript>verify</postBuildHookScript>
                  <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</mavenOpts>
                  <parallelThreads>2</parallelThreads>
                  <streamLogsOnFailures>true</streamLogsOnFailures>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- A real Gradle build of src/it/gradle, the recipe of the docs. It takes gradle from the PATH. -->
    <profile>
      <id>gradle</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
            <executions>
              <execution>
                <id>install-for-gradle</id>
                <goals>
                  <goal>install</goal>
                </goals>
                <configuration>
                  <scope>test</scope>
                  <localRepositoryPath>${test.repository}</localRepositoryPath>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <systemPropertyVariables>
                <test.repository>${test.repository}</test.repository>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
