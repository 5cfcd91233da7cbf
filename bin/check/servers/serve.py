"""Answers each line `cells width is_hooked` with the reply of the page's harness, as JSON."""

import _thread
import json
import sys
import threading
import time

import harness

BOARD_SECONDS, MOST_BYTES, HOME = int(sys.argv[1]) / 1000, int(sys.argv[2]) << 20, sys.argv[3]
# The processor time at which the present board is stopped.
limit = float("inf")


def interrupt_when_late():
    while True:
        time.sleep(0.1)
        if time.process_time() > limit:
            _thread.interrupt_main()


def limit_memory():
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    except (ImportError, ValueError):
        pass  # Only Linux has this limit.


def answer(source, cells, width, is_hooked):
    global limit
    rows = [cells[at : at + int(width)] for at in range(0, len(cells), int(width))]
    try:
        limit = time.process_time() + BOARD_SECONDS
        return (harness.record if is_hooked == "1" else harness.ask)(source, rows)
    except KeyboardInterrupt:
        return None if is_hooked == "1" else {"answer": "timed-out"}
    finally:
        limit = float("inf")


with open("solution.txt", encoding="utf-8") as file:
    source = file.read()
# The learner's own modules lie beside their file.
sys.path.append(HOME)
threading.Thread(target=interrupt_when_late, daemon=True).start()
limit_memory()
for line in sys.stdin:
    print("\nRICOCHET", json.dumps(answer(source, *line.split())), flush=True)
