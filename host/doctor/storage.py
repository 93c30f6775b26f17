"""The models, and the folder that saves and settings go in."""

import shutil
import tempfile
from collections.abc import Iterator

from host import models
from host.doctor.finding import Finding
from host.settings import Settings
from host.system import log, paths

_ENOUGH_BYTES = 10_000_000


def check_models(settings: Settings) -> Iterator[Finding]:
    findings = list(_each_model(models.defaults(settings.second_opinion, settings.engine)))
    if not any(one.problem for one in findings):
        yield Finding("Models", "No checksum is wrong.")
    yield from findings


def _each_model(wanted: list[str]) -> Iterator[Finding]:
    for name, model in models.catalogue().items():
        topic, cure = f"Model {name}", f"run wordhost models fetch {name}."
        if damaged := models.damaged(name):
            yield Finding(topic, f"The checksum of {damaged[0]} is wrong: {cure}", problem=True)
        elif folder := models.locate(name):
            yield Finding(topic, f"It is in {folder}.", detail=True)
        elif name in wanted:
            yield Finding(topic, f"It {model.purpose}, but is missing: {cure}", problem=True)
        else:
            yield Finding(
                topic, f"It is optional, and {model.purpose}. To have it, {cure}", detail=True
            )


def check_home(settings: Settings) -> Iterator[Finding]:
    home = paths.home()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=home, buffering=0) as file:
            file.write(b"test")
        fault = "it is nearly full" if shutil.disk_usage(home).free < _ENOUGH_BYTES else None
    except OSError as error:
        fault = str(error.strerror).lower()
    if fault:
        cure = "Mend that, or set WORDHOST_HOME to another folder."
        text = f"Games cannot be saved in {home}, nor the log {log.path().name}: {fault}. {cure}"
        yield Finding("Home folder", text, problem=True)
    else:
        yield Finding("Home folder", f"Games and settings are saved in {home}.")
        yield Finding("Log", f"Play and crashes are logged in {log.path()}.", detail=True)
    for problem in settings.problems:
        yield Finding("Settings", problem, problem=True)
