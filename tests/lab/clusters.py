"""A real Dask scheduler and workers, each in a process of its own on loopback."""

import asyncio
import logging
import multiprocessing
import sys

# Forking from a server that has imported Dask makes each new process almost free.
_PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
_PRIVATE = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}


class Loopback:
    def __init__(self, folder):
        if sys.platform != "win32":
            _PROCESSES.set_forkserver_preload(["distributed", "numpy"])
        self._folder, self._started = str(folder), []
        self.scheduler, self.address = self._start(None, "threepigs")

    def worker(self, lacking=None, build=None):
        """Gives its process and its address, once it has joined."""
        return self._start(self.address, lacking, build)

    def close(self):
        for process in self._started:
            kill(process)

    def _start(self, *arguments):
        ours, theirs = _PROCESSES.Pipe()
        process = _PROCESSES.Process(target=_serve, args=(theirs, self._folder, *arguments))
        process.start()
        self._started.append(process)
        assert ours.poll(120)
        return process, ours.recv()


def kill(process):
    process.kill()
    process.join()


class _Uninstalled:
    def __init__(self, name):
        self._name = name

    def find_spec(self, name, *_):
        if name == self._name:
            raise ModuleNotFoundError(name=name)


def _serve(pipe, folder, scheduler, lacking, build=None):
    import dask
    import distributed

    logging.disable()
    dask.config.set(
        {
            "temporary-directory": folder,
            "distributed.scheduler.allowed-failures": 0,
            "distributed.scheduler.http.routes": [],
            "distributed.worker.http.routes": [],
            "distributed.worker.profile.enabled": False,
        }
    )
    if lacking:
        sys.meta_path.insert(0, _Uninstalled(lacking))
        # There is one fork server, and a benchmark's test may have had it import threepigs.
        for name in [it for it in sys.modules if f"{it}.".startswith(f"{lacking}.")]:
            del sys.modules[name]
    if build:
        from threepigs.lab import remote

        remote.build = lambda: build

    async def serve():
        if scheduler:
            node = await distributed.Worker(scheduler, nthreads=1, **_PRIVATE)
        else:
            node = await distributed.Scheduler(port=0, **_PRIVATE)
        pipe.send(node.address)
        await node.finished()

    asyncio.run(serve())
