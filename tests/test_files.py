from host.system.files import read_text


def test_a_damaged_byte_in_a_save_spoils_only_its_own_line(tmp_path):
    save = tmp_path / "game.jsonl"
    save.write_bytes(b'"\xff"\n' + '"Zoë"\n'.encode())
    assert read_text(save, 100) == '"\ufffd"\n"Zoë"\n'
