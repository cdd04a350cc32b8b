<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.urnbench</groupId>
  <artifactId>urnbench</artifactId>
  <version>0.1.0</version>
  <name>urnbench</name>
  <description>Monte Carlo toolkit and benchmark for urn, card and dice experiments</description>
  <licenses>
    <license><name>Apache-2.0</name><url>https://www.apache.org/licenses/LICENSE-2.0</url></license>
  </licenses>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <jmh.version>1.37</jmh.version>
    <checks.source>-Xplugin:ErrorProne -XepExcludedPaths:.*/jmh_generated/.* -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=org.urnbench -XepOpt:NullAway:CustomInitializerAnnotations=org.openjdk.jmh.annotations.Setup -XepOpt:NullAway:ExcludedFieldAnnotations=org.openjdk.jmh.annotations.Param,picocli.CommandLine.*</checks.source>
    <checks.tests>-Xplugin:ErrorProne -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=org.urnbench</checks.tests>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency><groupId>org.junit</groupId><artifactId>junit-bom</artifactId><version>5.14.5</version><type>pom</type><scope>import</scope></dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-math3</artifactId><version>3.6.1</version></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.1</version></dependency>
    <dependency><groupId>org.snakeyaml</groupId><artifactId>snakeyaml-engine</artifactId><version>2.10</version></dependency>
    <dependency><groupId>org.codehaus.janino</groupId><artifactId>janino</artifactId><version>3.1.12</version></dependency>
    <!-- Optional, not provided: shade bundles optional dependencies, and library users do not inherit them. -->
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version><optional>true</optional></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-csv</artifactId><version>1.14.1</version><optional>true</optional></dependency>
    <dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId><version>2.13.2</version><optional>true</optional></dependency>
    <dependency><groupId>me.tongfei</groupId><artifactId>progressbar</artifactId><version>0.10.2</version><optional>true</optional></dependency>
    <dependency><groupId>com.github.spullara.mustache.java</groupId><artifactId>compiler</artifactId><version>0.9.14</version><optional>true</optional></dependency>
    <dependency><groupId>org.webjars.npm</groupId><artifactId>echarts</artifactId><version>5.3.1</version><optional>true</optional>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.openjdk.jmh</groupId><artifactId>jmh-core</artifactId><version>${jmh.version}</version><optional>true</optional></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>test</scope></dependency>
    <dependency><groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><version>1.9.3</version><scope>test</scope></dependency>
    <dependency><groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId><version>1.5.1</version><scope>test</scope></dependency>
    <dependency><groupId>org.seleniumhq.selenium</groupId><artifactId>selenium-chrome-driver</artifactId><version>4.53.0</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <resources>
      <resource><directory>src/main/resources</directory><excludes><exclude>**/version.txt</exclude></excludes></resource>
      <resource><directory>src/main/resources</directory><includes><include>**/version.txt</include></includes><filtering>true</filtering></resource>
    </resources>
    <plugins>
      <plugin><artifactId>maven-clean-plugin</artifactId><version>3.5.0</version></plugin>
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
      <plugin><artifactId>maven-install-plugin</artifactId><version>3.2.0</version></plugin>
      <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version></plugin>
      <plugin>
        <!-- Tests named *IT run the built jars. -->
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <classesDirectory>${project.build.outputDirectory}</classesDirectory>
          <!-- The browser test uses the installed Chromium: Selenium is to download and report nothing. -->
          <environmentVariables><SE_OFFLINE>true</SE_OFFLINE><SE_AVOID_STATS>true</SE_AVOID_STATS></environmentVariables>
        </configuration>
        <executions><execution><goals><goal>integration-test</goal><goal>verify</goal></goals></execution></executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals><goal>add-source</goal></goals>
            <configuration><sources><source>benchmarks/java</source></sources></configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <compilerArgs>
            <arg>-Xlint:all,-processing,-classfile</arg>
            <arg>-Werror</arg>
            <!-- Linking each string concatenation at run time would add tens of milliseconds to start-up. -->
            <arg>-XDstringConcat=inline</arg>
            <arg>-XDcompilePolicy=simple</arg>
            <arg>--should-stop=ifError=FLOW</arg>
            <arg>${checks.source}</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path><groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>2.42.0</version></path>
            <path><groupId>com.uber.nullaway</groupId><artifactId>nullaway</artifactId><version>0.14.4</version></path>
            <path><groupId>org.openjdk.jmh</groupId><artifactId>jmh-generator-annprocess</artifactId><version>${jmh.version}</version></path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compilerArgs>
                <arg>-Xlint:all,-processing,-classfile</arg>
                <arg>-Werror</arg>
                <arg>-XDstringConcat=inline</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>${checks.tests}</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <execution>
            <id>default-jar</id>
            <configuration>
              <excludes>
                <exclude>org/urnbench/bench/**</exclude>
                <exclude>META-INF/BenchmarkList</exclude>
                <exclude>META-INF/CompilerHints</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>jmh-input</id>
            <goals><goal>jar</goal></goals>
            <configuration>
              <classifier>jmh</classifier>
              <attach>false</attach>
              <includes>
                <include>org/urnbench/bench/**</include>
                <include>META-INF/BenchmarkList</include>
                <include>META-INF/CompilerHints</include>
              </includes>
              <archive><addMavenDescriptor>false</addMavenDescriptor></archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <configuration>
          <createDependencyReducedPom>false</createDependencyReducedPom>
          <filters>
            <filter>
              <artifact>*:*</artifact>
              <excludes>
                <exclude>META-INF/MANIFEST.MF</exclude>
                <exclude>META-INF/*.SF</exclude>
                <exclude>META-INF/*.DSA</exclude>
                <exclude>META-INF/*.RSA</exclude>
                <exclude>**/module-info.class</exclude>
              </excludes>
            </filter>
          </filters>
        </configuration>
        <executions>
          <execution>
            <id>cli</id>
            <goals><goal>shade</goal></goals>
            <configuration>
              <outputFile>${project.build.directory}/urnbench.jar</outputFile>
              <artifactSet><excludes><exclude>org.openjdk.jmh:*</exclude><exclude>net.sf.jopt-simple:*</exclude></excludes></artifactSet>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer"><mainClass>org.urnbench.internal.cli.Main</mainClass></transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer"><resource>META-INF/LICENSE.txt</resource></transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer"><resource>META-INF/NOTICE.txt</resource></transformer>
              </transformers>
            </configuration>
          </execution>
          <execution>
            <id>benchmarks</id>
            <goals><goal>shade</goal></goals>
            <configuration>
              <extraJars><extraJar>${project.build.directory}/${project.build.finalName}-jmh.jar</extraJar></extraJars>
              <outputFile>${project.build.directory}/benchmarks.jar</outputFile>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer"><mainClass>org.openjdk.jmh.Main</mainClass></transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer"><resource>META-INF/LICENSE.txt</resource></transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer"><resource>META-INF/NOTICE.txt</resource></transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <includes><include>src/**/*.java</include><include>benchmarks/java/**/*.java</include></includes>
            <palantirJavaFormat><version>2.103.0</version></palantirJavaFormat>
          </java>
        </configuration>
        <executions><execution><goals><goal>check</goal></goals></execution></executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- mvn -Dquick: the same classes without the linters and the formatter check. -->
      <id>quick</id>
      <activation><property><name>quick</name></property></activation>
      <properties>
        <checks.source>-Xlint:-processing</checks.source>
        <checks.tests>-Xlint:-processing</checks.tests>
        <spotless.check.skip>true</spotless.check.skip>
      </properties>
    </profile>
    <profile>
      <id>spark</id>
      <dependencies>
        <dependency><groupId>org.apache.spark</groupId><artifactId>spark-core_2.13</artifactId><version>4.3.0</version><scope>provided</scope></dependency>
      </dependencies>
      <build>
        <!-- Its own output folder, so Spark classes cannot linger into the default jars. -->
        <directory>${project.basedir}/target/spark</directory>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>build-helper-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>spark</id>
                <goals><goal>add-source</goal></goals>
                <configuration><sources><source>src/spark/java</source></sources></configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
