"""Two servers in processes of their own, on one PostgreSQL, behind a real nginx."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from bellyful.server.testing import ServerProcess
from bellyful.service.tables.saved import SavedTable
from tests.browser.nginx import Nginx


class Cluster:
    def __init__(self, postgres, folder):
        self.postgres = postgres
        self.db = postgres.new_database()
        self.proxy = Nginx(folder)
        self.port = self.proxy.port
        self.url = f"http://127.0.0.1:{self.port}"
        self.servers = [ServerProcess(self.db), ServerProcess(self.db)]

    @contextmanager
    def running(self, hashed=False):
        with ExitStack() as stack:
            for server in self.servers:
                stack.callback(server.kill)
            with ThreadPoolExecutor() as threads:
                list(threads.map(ServerProcess.start, self.servers))
            stack.enter_context(self.proxy.sharing([server.port for server in self.servers], hashed))
            yield self

    def freeze(self, server):
        server.process.send_signal(signal.SIGSTOP)

    def thaw(self, server):
        server.process.send_signal(signal.SIGCONT)

    def sql(self, query):
        return self.postgres.sql(query, self.db)

    def tables(self):
        return {
            code: SavedTable.from_json(sheet) for code, sheet in self.sql("SELECT code, sheet FROM tables")
        }
