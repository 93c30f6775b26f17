"""Casting from the voice lists of systems that the tests do not run on."""

from host.speaking.voice_choice import VoiceChoice, VoiceChooser


def system(driver, default, **languages):
    voices = [{"id": f"id.{name}", "name": name, "language": to} for name, to in languages.items()]
    return {"driver": driver, "default": f"id.{default}", "voices": voices}


WINDOWS = system("sapi5", "Zira", David="en-US", Hedda="de-DE", Zira="en-US")


def test_the_host_has_the_systems_own_voice_and_a_bot_another():
    cast = VoiceChooser(WINDOWS)
    assert [cast.choice(0), cast.choice(1)] == [VoiceChoice("id.Zira"), VoiceChoice("id.David")]


def test_two_voices_are_enough_for_nine_parts():
    assert len({VoiceChooser(WINDOWS).choice(number) for number in range(9)}) == 9


def test_a_system_that_speaks_german_hosts_in_english():
    assert VoiceChooser(WINDOWS | {"default": "id.Hedda"}).choice(0) == VoiceChoice("id.David")


def test_a_voice_is_found_by_part_of_its_name_and_no_bot_shares_it():
    cast = VoiceChooser(WINDOWS, "dav")
    assert [cast.choice(0), cast.choice(1)] == [VoiceChoice("id.David"), VoiceChoice("id.Zira")]


def test_no_bot_speaks_in_bubbles():
    mac = system("nsss", "Samantha", Bubbles="en_US", Daniel="en_GB", Samantha="en_US")
    assert {VoiceChooser(mac).choice(number).voice_id for number in range(9)} == {
        "id.Samantha",
        "id.Daniel",
    }
