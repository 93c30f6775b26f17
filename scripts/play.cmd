@echo off
rem Sets up whatever is missing, then runs `wordhost` with these arguments.
call "%~dp0setup.cmd" play "%~1" || exit /b 2
"%~dp0..\.venv\Scripts\wordhost.exe" %*
