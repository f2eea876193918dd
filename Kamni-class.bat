@echo off
rem Starts Kamni so that the class can open it over the local network. The file is in code page 866 with CRLF.
if exist "%~dp0Kamni.bat" "%~dp0Kamni.bat" app --lan %*
chcp 866 >nul
echo Сначала распакуйте архив: правая кнопка мыши, "Извлечь все".
echo Unpack the whole archive first.
pause
exit /b 1
