"""Runs edited programs on mazes, and keeps count of the work that it takes."""

import sys
from typing import Dict, Optional, Sequence, Tuple

from ..errors import Message
from ..guest import Guest, TimeUp
from ..judging import mistake_in
from ..loader import LoadedFile
from ..spelling import cell_count
from .metering import Compiler, Meter
from .syntax import Edit

# All work is counted in ticks of the meter, each of which takes about a microsecond.
MOST_WORK = 3_000_000
WORK_TO_LOAD, WORK_TO_COMPILE_A_NODE, WORK_TO_CALL = 400, 2, 30
TICKS_TO_LOAD, MOST_TICKS_FOR_A_CALL = 20_000, 200_000


class OutOfWork(Exception):
    """The search has done as much as it may."""


def usual_ticks(call: Message) -> int:
    """Enough for a search that looks at every cell again at each step."""
    cells = cell_count(str(call["maze"]))
    if call.get("isLarge"):
        return 30 * cells
    return min(200 + 40 * cells + 4 * cells**2, max(MOST_TICKS_FOR_A_CALL, 50 * cells))


def refuse_to_wait(_condition: object, _timeout: object = None) -> bool:
    """An edit can leave a solution waiting on an empty queue.Queue, which would take no ticks."""
    raise StopIteration


class Trials:
    def __init__(self, guest: Guest, file: LoadedFile) -> None:
        self._guest, self.file = guest, file
        self._meter = Meter()
        self._compiler = Compiler(file.tree, guest.path)
        self._work = 0
        # How many times the usual ticks each function gets. That is more if it is slow even unedited.
        self.leeway: Dict[object, float] = {}
        # What the last call raised, and the ticks that it took if it came to an end.
        self.error: Optional[BaseException] = None
        self.ticks = 0

    def load(self, edits: Sequence[Edit]) -> bool:
        """Starts the solution afresh with these edits. Returns whether it still loads."""
        self._spend(WORK_TO_LOAD)
        self._meter.allow(TICKS_TO_LOAD)
        try:
            self.file.run(self._compiler.codes_for(edits))
        except TimeUp:
            raise
        except BaseException:
            return False
        finally:
            self._work += self._meter.used()
        return True

    def is_right(self, call: Message) -> bool:
        self._spend(WORK_TO_CALL + cell_count(str(call["maze"])))
        self._meter.allow(int(usual_ticks(call) * self.leeway.get(call["task"], 1)))
        reply, self.error = self._reply_to(call)
        self._work += self._meter.used()
        self.ticks = 0 if self._meter.is_spent() else self._meter.used()
        if reply and not self._meter.is_spent():
            return mistake_in(self.file.assignment, call, reply) is None
        # A large maze does not hold depth or slowness against a solution, but those cure nothing either.
        is_slow = self._meter.is_spent() and not call.get("hasFailed")
        return bool(call.get("isLarge")) and (is_slow or isinstance(self.error, RecursionError))

    def _reply_to(self, call: Message) -> Tuple[Optional[Message], Optional[BaseException]]:
        if self._guest.turn:
            # Pauses are not waited for, and must not add up over all of the edits.
            self._guest.turn.paused = 0
        condition = getattr(sys.modules.get("threading"), "Condition", None)
        wait = condition and condition.wait
        try:
            if condition:
                condition.wait = refuse_to_wait
            return self._guest.answer(self.file, {}, call), None
        except TimeUp:
            raise
        except BaseException as error:
            return None, error
        finally:
            if condition:
                condition.wait = wait

    def _spend(self, work: int) -> None:
        self._work += work
        if self.work() > MOST_WORK:
            raise OutOfWork

    def work(self) -> int:
        return self._work + WORK_TO_COMPILE_A_NODE * self._compiler.work
