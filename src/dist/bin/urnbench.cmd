@echo off
rem Runs urnbench from the caller's directory.
rem JAVA_HOME picks the JDK, JAVA_OPTS holds JVM flags, and CLASSPATH adds your own classes.
setlocal
set "URNBENCH_JAVA=java"
if defined JAVA_HOME set "URNBENCH_JAVA=%JAVA_HOME:"=%\bin\java"
set "URNBENCH_PATH=%~dp0..\lib\urnbench.jar"
if defined CLASSPATH set "URNBENCH_PATH=%URNBENCH_PATH%;%CLASSPATH%"
"%URNBENCH_JAVA%" %JAVA_OPTS% -cp "%URNBENCH_PATH%" org.urnbench.internal.cli.Main %*
exit /b %ERRORLEVEL%
