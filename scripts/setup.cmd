@echo off
rem Called by play.cmd and test.cmd. Windows needs no system packages, only Python. On Arm that
rem must be the x64 build, because the speech libraries have no Arm wheels for Windows.
setlocal
set "fits=import sys, sysconfig; sys.exit(sys.version_info[:2] < (3, 11) or sysconfig.get_platform() != 'win-amd64')"
set python="%~dp0..\.venv\Scripts\python.exe"
if not exist "%~dp0..\.venv\failed" %python% -c "" <nul >nul 2>&1 && goto found
if defined WORDHOST_PYTHON (
    set python="%WORDHOST_PYTHON%"
    goto found
)
for %%P in ("py -3.14" "py -3.13" "py -3.12" "py -3.11" "python" "py -3") do (
    set "python=%%~P"
    %%~P -c "%fits%" <nul >nul 2>&1 && goto found
)
1>&2 echo wordhost needs Python 3.11 or later. To install it, run:
1>&2 echo winget install --id Python.Python.3.13 --architecture x64
exit /b 2

:found
%python% "%~dp0environment.py" %* <nul 1>&2
exit /b %errorlevel%
