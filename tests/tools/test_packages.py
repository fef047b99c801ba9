"""The installers, wrapped round a small stand-in for the built app."""

import io
import shutil
import subprocess
import tarfile
import zipfile
from pathlib import Path

import pytest

from game import __version__
from tools.packages import debian, windows


def needs(*programs):
    return pytest.mark.skipif(not all(map(shutil.which, programs)), reason=f"needs {programs}")


@pytest.fixture
def app(tmp_path, monkeypatch):
    app = tmp_path / "dist" / "Moonlit Patience"
    for name in ("Licences/README.txt", "_internal/libz.so.1", "_internal/wheel.libs/libown.so"):
        (app / name).parent.mkdir(parents=True, exist_ok=True)
        (app / name).write_text(name)
    shutil.copy(app / "_internal/wheel.libs/libown.so", app / "_internal")
    for module in (debian, windows):
        monkeypatch.setattr(module, "APP", app)
        monkeypatch.setattr(module, "DIST", app.parent)
    return app


@pytest.fixture
def debs(app, tmp_path):
    for name in ("Moonlit Patience", "_internal/libpython3.so"):
        shutil.copy(shutil.which("true"), app / name)
    return lambda: list(debian.make(tmp_path))


def contents(deb):
    archive = subprocess.check_output(["dpkg-deb", "--fsys-tarfile", deb])
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {member.name.removeprefix("./"): member for member in tar}


@needs("dpkg-deb", "objdump", "patchelf", "appstreamcli", "desktop-file-validate")
def test_the_debian_packages_have_a_command_a_menu_entry_and_the_kiosks_programs(debs, tmp_path):
    game, kiosk = debs()
    files, home = contents(game), "usr/lib/moonlit-patience"
    assert files["usr/bin/moonlit"].linkname == "../lib/moonlit-patience/moonlit"
    assert files[f"{home}/_internal/libown.so"].linkname == "wheel.libs/libown.so"
    assert f"{home}/_internal/libz.so.1" not in files
    assert f"{home}/Licences/README.txt" in files
    files |= contents(kiosk)
    assert {name for name, file in files.items() if file.isfile() and file.mode != 0o644} == {
        f"{home}/moonlit",
        f"{home}-kiosk/start",
        "usr/lib/systemd/system-generators/moonlit-kiosk",
        "usr/sbin/moonlit-kiosk",
    }
    depends = subprocess.check_output(["dpkg-deb", "--field", kiosk, "Depends"], text=True)
    assert depends.startswith(f"moonlit-patience (= {__version__}), ")

    shared = tmp_path / "moonlit-patience/usr/share"
    entry, about = shared / "applications/moonlit-patience.desktop", next(shared.glob("metainfo/*"))
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    assert "Comment[de]=Achterkreis" in entry.read_text(encoding="utf-8")
    check = ["appstreamcli", "validate", "--no-net", about]
    assert b"E: " not in subprocess.run(check, capture_output=True, check=False).stdout


@needs("dpkg-deb", "objdump", "patchelf")
def test_a_build_that_needs_too_new_a_glibc_is_refused(debs, monkeypatch):
    monkeypatch.setattr(debian, "NEWEST_GLIBC", (2, 9))
    with pytest.raises(SystemExit, match=r"cannot load libpython3\.so, moonlit\."):
        debs()


@needs("makensis")
def test_windows_gets_a_zip_file_and_a_setup_program_that_needs_no_administrator(app, tmp_path):
    archive, setup = windows.make(tmp_path)
    with zipfile.ZipFile(archive) as zipped:
        assert {Path(name).parts[0] for name in zipped.namelist()} == {"Moonlit Patience"}
    assert b'level="asInvoker"' in setup.read_bytes()
    assert __version__.encode("utf-16-le") in setup.read_bytes()
