"""Put before a source whose statements say when they are first reached; see pattern/unreached.rs."""

import os as upsolve_os

upsolve_reached: "set[int]" = set()


def upsolve_reach(fragment: int) -> None:
    if fragment not in upsolve_reached:
        upsolve_reached.add(fragment)
        upsolve_os.write(2, b"\nupsolve reached %d\n" % fragment)
