"""Casting from the voice lists of systems that the tests do not run on."""

from host.speaking.cast import Cast, Part


def system(driver, default, **languages):
    voices = [{"id": f"id.{name}", "name": name, "language": to} for name, to in languages.items()]
    return {"driver": driver, "default": f"id.{default}", "voices": voices}


WINDOWS = system("sapi5", "Zira", David="en-US", Hedda="de-DE", Zira="en-US")


def test_the_host_has_the_systems_own_voice_and_a_bot_another():
    cast = Cast(WINDOWS)
    assert [cast.part(0), cast.part(1)] == [Part("id.Zira"), Part("id.David")]


def test_two_voices_are_enough_for_nine_parts():
    assert len({Cast(WINDOWS).part(number) for number in range(9)}) == 9


def test_a_system_that_speaks_german_hosts_in_english():
    assert Cast(WINDOWS | {"default": "id.Hedda"}).part(0) == Part("id.David")


def test_a_voice_is_found_by_part_of_its_name_and_no_bot_shares_it():
    cast = Cast(WINDOWS, "dav")
    assert [cast.part(0), cast.part(1)] == [Part("id.David"), Part("id.Zira")]


def test_no_bot_speaks_in_bubbles():
    mac = system("nsss", "Samantha", Bubbles="en_US", Daniel="en_GB", Samantha="en_US")
    assert {Cast(mac).part(number).voice_id for number in range(9)} == {"id.Samantha", "id.Daniel"}
