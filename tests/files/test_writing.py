import os

from companion.files.writing import replace_file


def test_a_file_is_synced_under_both_names_and_then_its_folder(tmp_path, monkeypatch):
    """On FAT, a power cut after the folder's sync alone leaves the file empty."""
    synced = []
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(os.readlink(f"/proc/self/fd/{handle}")))
    replace_file(tmp_path / "cmdline.txt", b"quiet")
    assert synced == [str(tmp_path / name) for name in (".cmdline.txt.new", "cmdline.txt", "")]
    assert (tmp_path / "cmdline.txt").read_bytes() == b"quiet"
