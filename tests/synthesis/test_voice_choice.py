"""Casting from the voice lists of systems that the tests do not run on."""

from host.synthesis.voice_choice import VoiceChoice, VoiceChooser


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


def test_macos_voices_are_found_whatever_their_names_have_become():
    names = {
        "com.apple.speech.synthesis.voice.Bells": "Bells",
        "com.apple.voice.compact.en-GB.Daniel": "com.apple.voice.compact.en-GB.Daniel",
        "com.apple.voice.compact.en-US.Samantha": "Samantha (English (US))",
        "com.apple.voice.enhanced.en-US.Samantha": "Samantha (Enhanced)",
        "com.apple.voice.premium.en-US.Ava": "Ava (Premium)",
    }
    _, daniel, _, samantha, ava = names
    voices = [{"id": key, "name": name, "language": "en_US"} for key, name in names.items()]
    mac = {"driver": "nsss", "default": ava, "voices": voices}
    assert VoiceChooser(mac).names == ("Samantha", "Daniel")
    assert [VoiceChooser(mac).choice(n).voice_id for n in range(3)] == [ava, samantha, daniel]
    assert VoiceChooser(mac, "Daniel").choice(0).voice_id == daniel
