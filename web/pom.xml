<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>maxtile</groupId>
    <artifactId>maxtile-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>maxtile-web</artifactId>
  <description>The site's engine; see web/build</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>maxtile</groupId>
      <artifactId>maxtile-checker</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- TeaVM's own annotations refer to these. -->
    <dependency>
      <groupId>org.jetbrains</groupId>
      <artifactId>annotations</artifactId>
      <version>26.0.2</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <configuration>
          <targetDirectory>${project.build.directory}/wasm</targetDirectory>
        </configuration>
        <executions>
          <execution>
            <id>engine</id>
            <phase>package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>maxtile.web.Engine</mainClass>
              <targetType>WEBASSEMBLY_GC</targetType>
              <targetFileName>engine.wasm</targetFileName>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <transformers>maxtile.web.NoStackTraces,maxtile.web.WholeDistinct</transformers>
            </configuration>
          </execution>
          <execution>
            <id>runtime</id>
            <phase>package</phase>
            <goals>
              <goal>copy-webassembly-gc-runtime</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
