"""The data that PyInstaller must bundle: the specification, and the expert's strategies."""

from importlib.resources import files

from poker10_ref._specification import FOLDER

datas = [
    (str(FOLDER), "poker10_ref/_spec"),
    (str(files("poker10_ref.bots") / "data"), "poker10_ref/bots/data"),
]
