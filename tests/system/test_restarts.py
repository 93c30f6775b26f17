from host.system.restarts import RestartLimit, run_with_restarts


def test_restarts_are_limited_within_a_minute_but_not_over_an_evening():
    times = iter([0, 1, 2, 3, 59, 61, 200])
    limit = RestartLimit(3, lambda: next(times))
    assert [limit.take() for _ in range(7)] == [True, True, True, False, False, True, True]


def test_work_is_run_again_until_it_returns():
    faults, lost = [SystemExit, RuntimeError], []

    def work():
        if faults:
            raise faults.pop()

    run_with_restarts(work, lambda: lost.append(True))
    assert (faults, lost) == ([], [])


def test_work_that_keeps_failing_is_given_up():
    calls = []
    run_with_restarts(lambda: calls.append("work") or 1 / 0, lambda: calls.append("lost"))
    assert calls == ["work"] * 4 + ["lost"]
