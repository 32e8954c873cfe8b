@echo off
setlocal
set "MAXTILE_JAVA=java"
if exist "%JAVA_HOME%\bin\java.exe" set "MAXTILE_JAVA=%JAVA_HOME%\bin\java.exe"
if "%MAXTILE_JAVA%"=="java" (
    where /q java || (
        echo maxtile: Java was not found. Install Java 17 or later, such as Temurin. 1>&2
        exit /b 2
    )
)
"%MAXTILE_JAVA%" -XX:+IgnoreUnrecognizedVMOptions -XX:FreqInlineSize=50 -jar "%~dp0..\lib\maxtile.jar" %*
exit /b %ERRORLEVEL%
