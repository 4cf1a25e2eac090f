"""The language's layer of containment, for Python: an audit hook that refuses what a solution may not do."""

import json
import os
import sys
from typing import List, Optional, Tuple, cast

Arguments = Tuple[object, ...]

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND

# What each audit event does to a file. A change also has the number of its first arguments that are paths.
READS = {"os.listdir": "look into", "os.scandir": "look into", "os.getxattr": "read", "os.listxattr": "read"}
CHANGES = {
    **dict.fromkeys(["os.remove", "os.rmdir", "shutil.rmtree"], ("delete", 1)),
    **dict.fromkeys(["os.mkdir", "sqlite3.connect", "_winapi.CreateFile"], ("write to", 1)),
    **dict.fromkeys(["os.chmod", "os.chown", "os.chflags", "os.truncate", "os.utime"], ("change", 1)),
    **dict.fromkeys(["os.setxattr", "os.removexattr"], ("change", 1)),
    "os.rename": ("move a file to or from", 2),
    "os.link": ("make a link to or from", 2),
    "_winapi.CopyFile2": ("copy to or from", 2),
}
STARTS = "os.system os.exec os.spawn os.posix_spawn os.startfile subprocess.Popen _winapi.CreateProcess"
NETWORK = "bind connect sendto sendmsg getaddrinfo getnameinfo gethostbyname gethostbyaddr"
NEVER = {
    **dict.fromkeys([*STARTS.split(), "webbrowser.open"], "start a program"),
    **dict.fromkeys(["socket." + name for name in NETWORK.split()], "use the network"),
    **dict.fromkeys(["os.symlink", "_winapi.CreateJunction"], "make a link"),
    **dict.fromkeys(["winreg.CreateKey", "winreg.DeleteKey", "winreg.SetValue"], "change the registry"),
}


class Refusal(PermissionError):
    """A library that only looks for a file expects this kind of error, and goes on without it."""

    def __init__(self, action: str) -> None:
        super().__init__("A solution may not " + action)
        self.action = action


def refusal_behind(error: Optional[BaseException]) -> Optional[Refusal]:
    """A library may have put an error of its own in the refusal's place, as urllib does."""
    while error and not isinstance(error, Refusal):
        error = error.__context__
    return error


def is_within(path: str, folders: List[str]) -> bool:
    return any((os.path.normcase(path) + os.sep).startswith(os.path.normcase(f) + os.sep) for f in folders)


def is_importing(folder: str) -> bool:
    """Whether a library is being imported, and no code of the solution's has been entered since."""
    frame = sys._getframe()
    while frame and not frame.f_code.co_filename.startswith((folder, "<frozen importlib")):
        frame = frame.f_back
    return bool(frame) and not frame.f_code.co_filename.startswith(folder)


def is_own_process(pid: int) -> bool:
    """A solution may fork, since the copy is guarded too, and may end such a copy."""
    return sys.platform != "win32" and pid >= 0 and os.getpgid(pid) == os.getpgid(0)


def confine(readable: List[str], folder: str) -> None:
    """From now on the process may read only `readable` and `folder`, and change only `folder`."""
    if sys.version_info < (3, 8):
        return

    def check_path(verb: str, given: object, only_reads: bool) -> None:
        if isinstance(given, int) or given in (os.devnull, ":memory:"):
            return
        path = os.fsdecode(cast(str, given or "."))
        # A library's file may be a link to the system's settings, so it counts by its own name.
        is_library = only_reads and ".." not in path and is_within(os.path.abspath(path), readable)
        if not is_library and not is_within(os.path.realpath(path), [folder, *readable * only_reads]):
            raise Refusal(verb + " " + json.dumps(path, ensure_ascii=False))

    def check(event: str, arguments: Arguments) -> None:
        if event == "open":
            only_reads = not cast(int, arguments[2]) & WRITING and set(str(arguments[1] or "r")) <= set("rbt")
            check_path("read" if only_reads else "write to", arguments[0], only_reads)
        elif event in READS:
            check_path(READS[event], arguments[0], True)
        elif event in CHANGES:
            verb, count = CHANGES[event]
            for path in arguments[:count]:
                check_path(verb, path, False)
        elif event.startswith("os.kill"):
            if not is_own_process(cast(int, arguments[0])):
                raise Refusal("signal a program")
        elif event.startswith("ctypes."):
            # NumPy needs ctypes to load. Any other use could call the system behind this hook's back.
            if not is_importing(folder):
                raise Refusal("call the system through ctypes")
        else:
            raise Refusal(NEVER[event])

    watched = {*READS, *CHANGES, *NEVER, "open", "os.kill", "os.killpg", "ctypes.dlopen", "ctypes.dlsym"}
    # Python calls this for every `id()` and every frame that a tracer looks at, so it must be quick.
    sys.addaudithook(lambda event, arguments: event in watched and check(event, arguments))
    refuse_spawning()


def refuse_spawning() -> None:
    """Multiprocessing starts programs through a function that has no audit event."""
    if sys.platform != "win32":
        import _posixsubprocess

        def refuse(*_arguments: object) -> int:
            raise Refusal("start a program")

        _posixsubprocess.fork_exec = refuse
