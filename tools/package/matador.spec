# PyInstaller's recipe. `python -m tools.package` makes the parts and passes their folder.

import re
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.utils import canonicalize_name
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, copy_metadata

ROOT, PARTS = Path(SPECPATH).parents[1], Path(sys.argv[-1])
sys.path.insert(0, str(ROOT))

from game import __version__
from game.store.report import LIBRARIES
from tools.package.licences import libraries

# Families, levels and commands are imported by name, which PyInstaller cannot see.
sources = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
modules = [".".join(path.parts).removesuffix(".__init__") for path in sources]

# Libraries try optional imports, which would pull in whatever else is installed.
carried = libraries()
strangers = [
    package
    for package, owners in packages_distributions().items()
    if package != "game" and not any(canonicalize_name(owner) in carried for owner in owners)
]

found = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=[name for name in modules if name != "game.__main__"],
    excludes=[*strangers, "tkinter", "readline", "pygame.tests", "pygame.docs"],
    binaries=collect_dynamic_libs("opuslib_next"),
    datas=[
        (str(ROOT / "assets"), "game/_assets"),
        (str(PARTS / "compiled"), "game/_assets/compiled"),
        (str(PARTS / "licences"), "licences"),
        *collect_data_files("fpdf"),
        *(item for name in LIBRARIES for item in copy_metadata(name)),
    ],
    # Compiled code is checked against its sources.
    module_collection_mode={"game.ai": "pyz+py"},
)
# 31 MB of pygame_gui's type that neither a screen nor a printed list uses.
found.datas = [item for item in found.datas if not re.search(r"NotoSans(JP|SC|KR-Bold)", item[0])]
# A desktop's graphics drivers need its own, newer C++ runtime.
found.binaries = [item for item in found.binaries if not re.match(r"lib(stdc\+\+|gcc_s)\.so", item[0])]
code = PYZ(found.pure)


def program(name, console):
    icon = {"win32": PARTS / "icon.ico"}.get(sys.platform)
    return EXE(
        code,
        found.scripts,
        name=name,
        console=console,
        icon=icon and str(icon),
        exclude_binaries=True,
    )


programs = [program("Matador", console=False)]
if sys.platform == "win32":  # where a program has either a console or none
    programs.append(program("matador-cli", console=True))
folder = COLLECT(*programs, found.binaries, found.datas, name="Matador")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Matador.app",
        icon=str(PARTS / "icon.icns"),
        bundle_identifier="games.matador.Matador",
        version=__version__,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "Matador finds and hosts card tables on your network.",
            "NSMicrophoneUsageDescription": "Your table hears you while you hold the talk button.",
        },
    )
