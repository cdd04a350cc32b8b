<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats><format>zip</format></formats>
  <files>
    <file><source>src/dist/bin/urnbench</source><outputDirectory>bin</outputDirectory><fileMode>0755</fileMode><lineEnding>unix</lineEnding></file>
    <file><source>src/dist/bin/urnbench.cmd</source><outputDirectory>bin</outputDirectory><lineEnding>dos</lineEnding></file>
    <file><source>${project.build.directory}/urnbench.jar</source><outputDirectory>lib</outputDirectory></file>
    <file><source>${project.build.directory}/benchmarks.jar</source><outputDirectory>lib</outputDirectory></file>
    <file><source>${project.build.directory}/urnbench.bash</source><outputDirectory>completion</outputDirectory><lineEnding>unix</lineEnding></file>
    <file><source>src/dist/THIRD-PARTY.txt</source></file>
  </files>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>LICENSE</include><include>README.md</include><include>docs/**</include><include>examples/**</include>
        <!-- What the manual links to. -->
        <include>CONTRIBUTING.md</include><include>results/reference/**</include><include>results/peers/**</include>
        <include>benchmarks/java/**/OwnExperimentBenchmark.java</include><include>scripts/JdkDigests.java</include>
      </includes>
    </fileSet>
  </fileSets>
  <dependencySets>
    <!-- Each library's own licence files, as its jar has them. -->
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <outputDirectory>licenses/${artifact.artifactId}</outputDirectory>
      <unpack>true</unpack>
      <unpackOptions>
        <includes><include>**/LICENSE*</include><include>**/NOTICE*</include><include>THIRD-PARTY</include></includes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
