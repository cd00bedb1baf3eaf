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
rem solve writes UTF-8, so the console is told so while it runs.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "page=%%p"
chcp 65001 <nul >nul 2>&1
"%java%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Xmn32m %SOLVE_JAVA_OPTS% -jar "%jar%" %*
set "status=%errorlevel%"
chcp %page% <nul >nul 2>&1
exit /b %status%
