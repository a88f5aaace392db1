@echo off
rem Runs Maven: an installed 3.8 or newer, or else the one in .mvn\wrapper\maven-wrapper.properties.
setlocal

set "maven=mvn"
call mvn --batch-mode --version 2>nul | findstr /r /c:"Maven 3\.[89]\." /c:"Maven 3\.[1-9][0-9]\." /c:"Maven [4-9]\." >nul
if not errorlevel 1 goto run

set "maven="
if defined JAVA_HOME set "PATH=%JAVA_HOME%\bin;%PATH%"
set "wrapper=%~dp0.mvn\wrapper"
for /f "usebackq delims=" %%h in (`java "%wrapper%\InstallMaven.java" "%wrapper%\maven-wrapper.properties"`) do set "maven=%%h\bin\mvn.cmd"
if not defined maven exit /b 1

:run
call "%maven%" %*
exit /b %errorlevel%
