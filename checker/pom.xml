<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>maxtile</groupId>
    <artifactId>maxtile-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>maxtile-checker</artifactId>
  <description>All that only reasons about a program. Its classes are no API, so it is not installed.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <stored.moves>5 10</stored.moves>
    <!-- For a build that follows another of the same sources. -->
    <stored.kept>false</stored.kept>
  </properties>

  <dependencies>
    <dependency>
      <groupId>maxtile</groupId>
      <artifactId>maxtile-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.grack</groupId>
      <artifactId>nanojson</artifactId>
      <version>1.10</version>
    </dependency>
    <dependency>
      <groupId>io.github.java-diff-utils</groupId>
      <artifactId>java-diff-utils</artifactId>
      <version>4.18</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>choose-default-boards</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>${stored.kept}</skip>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>-XX:+UseSerialGC -cp %classpath maxtile.suite.StoredSuite ${stored.moves}</commandlineArgs>
              <outputFile>${project.build.outputDirectory}/maxtile/suite/default-boards.txt</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The first run in a checkout should not wait for boards that it may never need. -->
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <properties>
        <stored.moves>5</stored.moves>
      </properties>
    </profile>
  </profiles>
</project>
