@echo off
rem Starts Kamni by a double click. Arguments go to run.py, or in a portable folder to the kamni command.
rem The file is in code page 866 with CRLF: every cmd.exe reads that, and not every one reads UTF-8.
rem A path may hold brackets, so none is expanded inside a block.
setlocal DisableDelayedExpansion
set "KAMNI_HOME=%~dp0"
if exist "%KAMNI_HOME%python\python.exe" goto portable
if not exist "%KAMNI_HOME%run.py" goto packed

rem First a Python that the libraries are built for; failing that any, so that run.py can say what is wrong with it.
rem Each is tried by running it: the Microsoft Store's stand-in for python.exe is found on PATH, and fails.
set "KAMNI_PYTHON="
set "KAMNI_TEST=import sys, sysconfig; sys.exit(sysconfig.get_platform() != 'win-amd64' or sys.version_info[1] not in range(11, 16))"
for %%v in (15 14 13 12 11) do call :try py -3.%%v
call :try python
for %%v in (15 14 13 12 11) do call :try "%LocalAppData%\Programs\Python\Python3%%v\python.exe"
for %%v in (15 14 13 12 11) do call :try "%ProgramFiles%\Python3%%v\python.exe"
set "KAMNI_TEST=import sys; sys.exit(sys.version_info[0] != 3)"
call :try py -3
call :try python
if not defined KAMNI_PYTHON goto no_python
%KAMNI_PYTHON% "%KAMNI_HOME%run.py" %*
goto ended

:portable
"%KAMNI_HOME%python\python.exe" -I -m solvers.cli %*

:ended
set "KAMNI_CODE=%errorlevel%"
rem The window stays open on an error, so that it can be read. 130 is Ctrl+C.
if not "%KAMNI_CODE%"=="0" if not "%KAMNI_CODE%"=="130" pause
exit /b %KAMNI_CODE%

:try
if defined KAMNI_PYTHON exit /b
call %* -c "%KAMNI_TEST%" <nul >nul 2>nul
if "%errorlevel%"=="0" set KAMNI_PYTHON=%*
exit /b

:packed
chcp 866 >nul
echo Сначала распакуйте архив: правая кнопка мыши, "Извлечь все".
echo Затем дважды щёлкните Kamni.bat в распакованной папке.
echo.
echo Unpack the whole archive first, and double-click Kamni.bat in its folder.
pause
exit /b 1

:no_python
chcp 866 >nul
echo Для "Камней" нужен Python, а на этом компьютере его нет.
echo.
echo 1. Откройте https://www.python.org/downloads/windows/
echo 2. Под Python 3.15 выберите "Windows installer (64-bit)".
echo 3. Установите его и снова дважды щёлкните Kamni.bat.
echo.
echo Kamni needs Python, and this computer has none. Install Python 3.15 from the
echo address above, "Windows installer (64-bit)", and double-click Kamni.bat again.
pause
exit /b 1
