import hashlib
import json
import os
from pathlib import Path

import pytest

from runtime import digests


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Gives a file's digests, and the names of the files that were read for them."""
    monkeypatch.chdir(tmp_path)
    real, names = digests.sha256, []
    monkeypatch.setattr(digests, "sha256", lambda path: names.append(path.name) or real(path))

    def read(path):
        names.clear()
        known = digests.Digests(Path("cache.json"), Path(), "code")
        checksums = known.of(path)
        known.save()
        return checksums, list(names)

    return read


def test_a_settled_file_is_read_once_and_again_when_it_changes_in_secret(read, monkeypatch):
    clip = Path("1.bvh")
    clip.write_bytes(b"one")
    assert read(clip)[1] == read(clip)[1] == ["1.bvh"]  # it may change again within the clock's tick
    monkeypatch.setattr(digests, "_SETTLED", -1)
    assert [read(clip)[1], read(clip)] == [["1.bvh"], ([hashlib.sha256(b"one").hexdigest()], [])]

    before = clip.stat()
    while clip.stat().st_ctime_ns == before.st_ctime_ns:
        clip.write_bytes(b"two")
        os.utime(clip, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert read(clip)[0] == [hashlib.sha256(b"two").hexdigest()]


def test_a_linked_file_is_noticed_when_it_appears(read, monkeypatch):
    monkeypatch.setattr(digests, "_SETTLED", -1)
    clip = Path("1.gltf")
    clip.write_text(json.dumps({"asset": {"version": "2.0"}, "buffers": [{"uri": "1.bin", "byteLength": 1}]}))
    before, _ = read(clip)
    Path("1.bin").write_bytes(b"x")
    assert read(clip)[0] == [before[0], hashlib.sha256(b"x").hexdigest()] != before


def test_an_answer_holds_until_the_file_a_linked_file_or_the_code_changes(tmp_path):
    clip, asked = tmp_path / "1.gltf", []
    document = json.dumps({"asset": {"version": "2.0"}, "buffers": [{"uri": "1.bin", "byteLength": 1}]})

    def ask(key="cuts", code="first"):
        known = digests.Digests(tmp_path / "cache.json", tmp_path, code)
        answer = known.remembered(clip, key, lambda: asked.append(key) or (len(asked),))
        known.save()
        return answer

    clip.write_text(document)
    assert [ask(), ask(), ask("performers"), ask(), ask("performers")] == [[1], [1], [2], [1], [2]]
    (tmp_path / "1.bin").write_bytes(b"x")
    assert [ask(), ask()] == [[3], [3]]
    clip.write_text(document + " ")
    assert [ask(), ask(code="second"), ask(code="second")] == [[4], [5], [5]]
