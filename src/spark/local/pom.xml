<?xml version="1.0" encoding="UTF-8"?>
<!-- Fetches Spark for scripts/spark-local. A POM of its own, so that none of our libraries get among Spark's. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.urnbench</groupId>
  <artifactId>local-spark</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency><groupId>org.apache.spark</groupId><artifactId>spark-core_2.13</artifactId><version>4.3.0</version></dependency>
  </dependencies>

  <build>
    <directory>${project.basedir}/../../../target/spark/home</directory>
    <defaultGoal>dependency:copy-dependencies</defaultGoal>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <configuration><outputDirectory>${project.build.directory}/jars</outputDirectory></configuration>
      </plugin>
    </plugins>
  </build>
</project>
