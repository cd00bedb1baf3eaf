@echo off
rem Runs solve on Windows: as bin\solve.cmd in a package, or in a checkout after mvn package.
rem JAVA_HOME names the JDK to use, and SOLVE_JAVA_OPTS holds more options for Java.
setlocal
set "jar=%~dp0..\lib\solve.jar"
if exist "%~dp0pom.xml" set "jar=%~dp0target\solve.jar"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
if not exist "%jar%" echo solve: solve.jar is missing; in a checkout, run mvn package first 1>&2
if not exist "%jar%" exit /b 2
"%java%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Xmn32m %SOLVE_JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%
