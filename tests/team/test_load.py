from team_load import measure


def test_two_servers_and_two_workers_lose_nothing_though_the_workers_are_killed(postgres):
    load = measure(postgres, clients=50, seconds=5)
    assert (load.errors, load.lost) == ([], [])
    assert (load.records > 6, load.tasks > 1) == (True, True)
