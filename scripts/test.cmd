@echo off
rem Sets up whatever is missing, then runs pytest with these arguments, from the project's root.
setlocal
call "%~dp0setup.cmd" test || exit /b 2
cd /d "%~dp0.."
".venv\Scripts\python.exe" -m pytest -n 5 %*
