@echo off
setlocal
set "MAXTILE_JAVA="
for %%J in (java.exe) do set "MAXTILE_JAVA=%%~$PATH:J"
if exist "%JAVA_HOME%\bin\java.exe" set "MAXTILE_JAVA=%JAVA_HOME%\bin\java.exe"
if defined MAXTILE_JAVA goto run
echo maxtile: Java was not found. Install Java 17 or later, such as Temurin. 1>&2
exit /b 2

:run
"%MAXTILE_JAVA%" -XX:+IgnoreUnrecognizedVMOptions -XX:FreqInlineSize=50 -jar "%~dp0..\lib\maxtile.jar" %*
exit /b %ERRORLEVEL%
