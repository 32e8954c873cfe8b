<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>maxtile</groupId>
    <artifactId>maxtile-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>maxtile-web-java</artifactId>
  <description>The site's Java compiler; see web/build</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <javac.version>jdk-25+31.1</javac.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>maxtile</groupId>
      <artifactId>maxtile-app</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.dukescript.nbjavac</groupId>
      <artifactId>nb-javac</artifactId>
      <version>${javac.version}</version>
    </dependency>
    <dependency>
      <groupId>com.dukescript.nbjavac</groupId>
      <artifactId>nb-javac</artifactId>
      <version>${javac.version}</version>
      <classifier>api</classifier>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-platform</artifactId>
      <version>${teavm.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-extension-spi</artifactId>
      <version>${teavm.version}</version>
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
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- The JDK's own javac would hide the one that is shipped. -->
          <compilerArgs combine.children="append">
            <arg>--limit-modules=java.base</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <!-- What programs are compiled against. web/java-library.js packs it. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/library</outputDirectory>
              <includeGroupIds>com.dukescript.nbjavac,org.teavm</includeGroupIds>
              <includes>
                META-INF/ct.sym/*F*/**,META-INF/ct.sym/*H*/**,org/teavm/classlib/**/*.class,**/UnicodeData.txt,
                org/teavm/runtime/**,org/teavm/interop/**,org/teavm/platform/**,org/teavm/jso/**/*.class,
                org/teavm/backend/wasm/runtime/**,org/teavm/backend/wasm/WasmRuntime*
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>maxtile.webjava.Exports</mainClass>
              <targetType>WEBASSEMBLY_GC</targetType>
              <targetDirectory>${project.build.directory}/wasm</targetDirectory>
              <targetFileName>javac.wasm</targetFileName>
              <compileScopes>compile,runtime</compileScopes>
              <optimizationLevel>SIMPLE</optimizationLevel>
              <transformers>maxtile.webjava.Trimming</transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
