"""Does the job in job.json for searching.ts, and prints a line of JSON for each solution."""

import json
import os
import sys
from typing import Dict, List, Optional, cast
from unittest import mock

sys.path.insert(0, os.path.join(os.path.dirname(__file__), "..", "..", "src", "grade", "guest"))

from wayout_guest.errors import Message
from wayout_guest.guest import Guest
from wayout_guest.loader import LoadedFile
from wayout_guest.repair.catalogue import ROUNDS
from wayout_guest.repair.search import Search, cells_in
from wayout_guest.repair.trials import Trials


def search(guest: Guest, file: LoadedFile, tests: List[Message]) -> Optional[Message]:
    trials = Trials(guest, file)
    trials.load(())
    firsts = [
        next((call for call in cast(List[Message], test["calls"]) if not trials.is_right(call)), None)
        for test in tests
    ]
    failures = sorted((call for call in firsts if call), key=cells_in)
    if not failures:
        return None
    smallest: Dict[object, List[Message]] = {call["task"]: [call] for call in reversed(failures)}
    request: Message = {
        "tests": [{**test, "passed": not call} for test, call in zip(tests, firsts)],
        "failures": failures,
        "examples": [smallest[task] for task in sorted(smallest, key=str)],
    }
    trials = Trials(guest, file)
    steps = Search(trials, request).run()
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return {"repairs": end.value, "work": trials.work()}


with open("job.json") as source:
    job = json.load(source)
for solution in job["solutions"]:
    battery, path = job["batteries"][solution["battery"]], os.path.abspath(solution["file"])
    kinds = [
        [kind for kind in kinds if solution.get("kind", kind.__name__) == kind.__name__] for kinds in ROUNDS
    ]
    guest = Guest(path)
    with mock.patch("wayout_guest.repair.search.ROUNDS", kinds):
        is_loaded = json.loads(guest.load(60, battery["assignment"]))["kind"] == "loaded"
        result = (
            search(guest, LoadedFile(path, battery["assignment"]), battery["tests"]) if is_loaded else None
        )
    print(json.dumps(result), file=sys.__stdout__, flush=True)
