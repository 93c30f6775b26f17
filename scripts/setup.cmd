@echo off
rem Called by play.cmd and test.cmd. Windows needs no system packages, only a Python that can run
rem environment.py, which gets a fitter one if it must.
setlocal
set "usable=import ensurepip, sys, venv; sys.exit(sys.version_info < (3, 8))"
set python="%~dp0..\.venv\Scripts\python.exe"
if not exist "%~dp0..\.venv\failed" %python% -c "" <nul >nul 2>&1 && goto found
if defined WORDHOST_PYTHON goto named
for %%P in ("py -3.13" "py -3" "python") do (
    set "python=%%~P"
    %%~P -c "%usable%" <nul >nul 2>&1 && goto found
)
rem A Python that winget installs is not on this window's PATH.
set python="%LOCALAPPDATA%\Programs\Python\Python313\python.exe"
%python% -c "%usable%" <nul >nul 2>&1 && goto found
set "install=winget install --id Python.Python.3.13 --source winget --architecture x64 --scope user"
1>&2 echo Installing Python 3.13.
call %install% --silent <nul >nul 2>&1
%python% -c "%usable%" <nul >nul 2>&1 && goto found
1>&2 echo Python could not be installed. Get it from python.org, or to see why, run:
1>&2 echo %install%
exit /b 2

:named
set python="%WORDHOST_PYTHON%"
%python% -c "%usable%" <nul >nul 2>&1 && goto found
1>&2 echo WORDHOST_PYTHON names %python%, which is not a Python 3 with its venv module.
exit /b 2

:found
%python% "%~dp0environment.py" %* <nul 1>&2
exit /b %errorlevel%
