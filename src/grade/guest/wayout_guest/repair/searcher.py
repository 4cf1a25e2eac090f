"""Runs a search for a host, a little at a time."""

import json
from typing import List, Optional, cast

from ..errors import Message
from ..guest import BATCH_SECONDS, Guest, Turn
from ..loader import LoadedFile
from .search import Search, Steps
from .trials import Trials


class Searcher:
    def __init__(self, guest: Guest) -> None:
        self._guest = guest
        self._steps: Optional[Steps[List[Message]]] = None

    def step(self, request: str) -> str:
        """Takes a `SearchRequest` and gives a `SearchReply`, as ../../../host.ts describes them."""
        guest, given = self._guest, cast(Message, json.loads(request))

        def work(file: LoadedFile, turn: Turn) -> Message:
            if "start" in given:
                self._steps = Search(Trials(guest, file), cast(Message, given["start"])).run()
            try:
                # The clock decides only where the search pauses.
                while guest.clock() - turn.started < BATCH_SECONDS:
                    next(cast(Steps[List[Message]], self._steps))
            except StopIteration as end:
                return {"kind": "searched", "repairs": end.value}
            return {"kind": "searching"}

        return guest.work_on_file(cast(float, given["seconds"]), work)
