"""What is particular to PostgreSQL. test_stores.py has what it shares with SQLite."""

from bellyful.server.testing import serving

from .clients import Api


def test_a_game_carries_on_from_one_server_to_the_next(postgres_url):
    with serving(postgres_url) as server, Api(server.url) as api:
        table = api.table()
        seat = table.state()["view"]["waiting"][0]
        table.post("moves", seat, table.first_option(seat))
        view = table.state()["view"]
        api.call("GET", "/api/health")
    with serving(postgres_url) as server, Api(server.url) as api:
        assert api.call("GET", f"/api/tables/{table.code}")["view"] == view
