"""Why installing failed, and what to do about it."""

import re
import sys

from launcher.interpreter import VERSIONS, Interpreter

_NEWEST = VERSIONS[-1]
_SITE = "https://www.python.org/downloads/"

# Signs in pip's output or in an error of the system; the first that is found decides. Error numbers are the same in
# every language, and the words after them are not.
_OF_THE_DISK = {
    r"\[Errno (28|122)\]|\[WinError (39|112)\]": (
        "На диске кончилось место. Освободите 2 ГБ (и на системном диске тоже) и запустите снова.",
        "The disk is full. Free 2 GB (on the system's disk too) and start again.",
    ),
    r"\[WinError 206\]|\[Errno 36\]|Long Path support": (
        "Путь к папке слишком длинный. Перенесите её ближе к корню диска, например в C:\\Kamni.",
        "The path of the folder is too long. Move it nearer the root of the disk, such as C:\\Kamni.",
    ),
    r"\[WinError (32|33)\]": (
        "Файл занят другой программой. Закройте другие окна «Камней» и запустите снова.",
        "A file is in use by another program. Close Kamni's other windows and start again.",
    ),
    r"\[WinError (225|1260|4551)\]": (
        "Запуск запрещён антивирусом или настройками компьютера. Обратитесь к администратору.",
        "An antivirus or this computer's policy forbids running it. Ask the administrator.",
    ),
    r"\[Errno (1|13|30)\]|\[WinError (5|19)\]": (
        "Нет права на запись. Закройте другие окна «Камней» или перенесите папку туда, где можно сохранять файлы.",
        "There is no permission to write. Close Kamni's other windows, or move the folder to where you may save files.",
    ),
}
_OF_THE_NETWORK = {
    r"CERTIFICATE_VERIFY_FAILED|SSLCertVerificationError": (
        "Не удалось проверить сертификат сайта с библиотеками. Проверьте дату на компьютере. Если она верна, "
        "соединение перехватывает антивирус или фильтр: попробуйте другую сеть, например с телефона.",
        "The certificate of the libraries' site could not be verified. Check this computer's date. If it is right, "
        "an antivirus or a filter intercepts the connection: try another network, such as a phone's.",
    ),
    r"ProxyError|SOCKS support|(?i:connect to proxy)": (
        "Не удалось выйти в интернет через прокси-сервер. Проверьте его настройки или выключите VPN.",
        "The internet could not be reached through the proxy. Check its settings, or turn the VPN off.",
    ),
    r"connection broken by|Connection(Reset)?Error|TimeoutError|IncompleteRead|incomplete-download|DO NOT MATCH THE": (
        "Нет связи с интернетом, или она прерывается. Интернет нужен только для установки: подключитесь и "
        "запустите снова.",
        "There is no connection to the internet, or it keeps breaking. Only installing needs it: connect and "
        "start again.",
    ),
    # The first requirement suits every Python, so a site that offers no version of it offers nothing.
    r"requirement streamlit\S* \(from versions: none\)|HTTP error [45]\d\d|too many 5\d\d error": (
        "Сайт с библиотеками недоступен: нет интернета, или сайт закрыт фильтром. Попробуйте другую сеть, "
        "например с телефона.",
        "The libraries' site is out of reach: there is no internet, or a filter blocks the site. Try another network, "
        "such as a phone's.",
    ),
}


class Failure(SystemExit):
    """Ends the program with a message in both languages, and no traceback."""

    def __init__(self, russian: str, english: str) -> None:
        super().__init__(f"\n{russian}\n{english}")


def say(russian: str, english: str) -> None:
    print(russian, english, sep="\n", file=sys.stderr, flush=True)


def of_python(python: Interpreter) -> Failure | None:
    """For a Python that no retry can help."""
    if not python.is_64_bit and python.platform.startswith("win"):
        return Failure(
            f"Этот Python 32-разрядный, а нужен 64-разрядный. Установите Python {_NEWEST} с {_SITE}windows/ "
            "(«Windows installer (64-bit)»). На 32-разрядной Windows «Камни» не работают.",
            f"This Python is 32-bit, and a 64-bit one is needed. Install Python {_NEWEST} from {_SITE}windows/ "
            "(“Windows installer (64-bit)”). Kamni does not run on 32-bit Windows.",
        )
    if not python.is_64_bit:
        return Failure(
            "Этот Python 32-разрядный, а нужен 64-разрядный.", "This Python is 32-bit, and a 64-bit one is needed."
        )
    if python.platform == "win-arm64":
        return Failure(
            f"Этот Python собран для ARM, а библиотеки есть не все. Установите Python {_NEWEST} с {_SITE}windows/ "
            "(«Windows installer (64-bit)», не ARM64): Windows 11 запускает его и на ARM.",
            f"This Python is built for ARM, and not all the libraries are. Install Python {_NEWEST} from "
            f"{_SITE}windows/ (“Windows installer (64-bit)”, not ARM64): Windows 11 runs it on ARM too.",
        )
    return None


def of_pip(output: str, python: Interpreter) -> Failure:
    missing = re.search(r"No matching distribution found for ([\w.=<>!~,-]+)", output)
    # pip may complain of the network or of its cache and go on. If it lists a library's versions, it did go on.
    was_answered = re.search(r"\(from versions: \d", output)
    errors = "\n".join(line for line in output.splitlines() if not line.lstrip().startswith("WARNING"))
    if failure := _matching(_OF_THE_DISK, errors) or (None if was_answered else _matching(_OF_THE_NETWORK, output)):
        return failure
    if python.is_too_new:
        return Failure(
            f"Python {python.version} слишком новый: для него ещё нет библиотек. Установите Python {_NEWEST} с {_SITE}",
            f"Python {python.version} is too new: it has no libraries yet. Install Python {_NEWEST} from {_SITE}",
        )
    if missing:
        this, usual = f"Python {python.version} ({python.platform})", f"{VERSIONS[0]}–{_NEWEST}"
        return Failure(
            f"Нет готовой сборки {missing[1]} для {this}. Нужен обычный 64-разрядный Python {usual} с {_SITE} "
            "и не слишком старая система.",
            f"There is no ready build of {missing[1]} for {this}. It takes an ordinary 64-bit Python {usual} from "
            f"{_SITE} and a system that is not too old.",
        )
    return Failure(
        "Не удалось установить библиотеки. Причина — в сообщении выше.",
        "Could not install the libraries. The message above says why.",
    )


def of_ensurepip(output: str) -> Failure:
    return _matching(_OF_THE_DISK, output) or Failure(
        "В этом Python не работает установщик pip. В Debian и Ubuntu установите пакет python3-venv, "
        "в других системах переустановите Python.",
        "This Python's installer, pip, does not work. On Debian and Ubuntu install the python3-venv package; "
        "elsewhere reinstall Python.",
    )


def of_system(error: OSError) -> Failure:
    print(error, file=sys.stderr)
    return _matching(_OF_THE_DISK, str(error)) or Failure(
        "Не удалось подготовить запуск. Причина — в сообщении выше.", "Could not get ready. The message above says why."
    )


def _matching(causes: dict[str, tuple[str, str]], output: str) -> Failure | None:
    return next((Failure(*words) for signs, words in causes.items() if re.search(signs, output)), None)
