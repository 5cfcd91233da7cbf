YOURS = "def solution(board): return -1"  # Your code goes here.

# Checks the code above on many boards, and prints a report for Ricochet Playground.
import _thread, contextlib, os, sys, threading, time, traceback

BOARD_MS = 0; JUDGE_MS = 0; MOST_MAPPED_CELLS = 0; LAST_WIDTH = 0
REPORT_START = ""; REPORT_END = ""

code = compile(YOURS, "your code", "exec")
deadline, last, error, is_checked = 0, -1, "", False
# Before Python 3.11, much deeper recursion overflows the real stack and ends the run.
set_limit, most_frames = sys.setrecursionlimit, 40000 if sys.version_info >= (3, 11) else 10000
sys.setrecursionlimit = lambda limit: set_limit(min(limit, most_frames))

def interrupt_when_late(done, limit):
    while not done.wait(0.02):
        if time.process_time() > limit or time.time() > deadline:
            return _thread.interrupt_main()

# The answer as the report writes it, or "" past the deadline. A new module for each board gives fresh globals.
def ask(cells, width):
    global last, error
    sys.modules["yours"] = type(sys)("yours")
    last, error, names = -1, "", vars(sys.modules["yours"])
    names["print"] = lambda *values, **options: None
    sys.setrecursionlimit(1000)
    done = threading.Event()
    try:
        threading.Thread(target=interrupt_when_late, args=(done, time.process_time() + BOARD_MS / 1000)).start()
        with open(os.devnull, "w") as nowhere, contextlib.redirect_stdout(nowhere), contextlib.redirect_stderr(nowhere):
            exec(code, names)
            value = names["solution"]([cells[i:i + width] for i in range(0, len(cells), width)])
        if not isinstance(value, (int, float)) or isinstance(value, bool) or value % 1 != 0:
            error = "Returned " + repr(value)
            return "Y"
        last = int(value)
        return chr(ord("b") + last) if -2 < last < 25 else "(%d)" % last
    except KeyboardInterrupt:
        return "T" if time.time() < deadline else ""
    except MemoryError:
        return "M"
    except BaseException as thrown:
        lines = [n for frame, n in traceback.walk_tb(thrown.__traceback__) if frame.f_code.co_filename == "your code"]
        error = repr(thrown)[:300] + (", line %d" % lines[-1] if lines else "")
        return "D" if isinstance(thrown, RecursionError) else "X"
    finally:
        done.set()

def check():
    global is_checked, deadline
    is_checked, deadline, skips_no_route = True, time.time() + JUDGE_MS / 1000, False
    asked = failed = run = stuck = shown_width = 0
    answers = distances = shown = note = ""
    for board in BOARDS.split(","):
        expected, width, packed = board.split()
        if skips_no_route and expected == "a": continue
        if stuck == 2 or stuck == asked == 1: break
        codes = [ord(c) - ord("]") for c in packed]
        cells = "".join("." * (c // 4) + ".DRG"[c % 4] for c in codes)
        got = ask(cells, int(width)) if time.time() < deadline else ""
        if not got: break
        asked += 1
        if got == expected:
            run += 1
            continue
        answers, run, failed = answers + str(run or "") + got, 0, failed + 1
        if got in "TM":
            stuck, skips_no_route = stuck + 1, skips_no_route or expected == "a"
        elif not shown or len(cells) < len(shown):
            shown, shown_width, note = cells, int(width), error
    cells = shown.replace("G", ".")
    for i in range(len(cells)):
        if cells[i] == "." and len(cells) <= MOST_MAPPED_CELLS and stuck < 2 and time.time() < deadline:
            distances += ask(cells[:i] + "G" + cells[i + 1:], shown_width)
    # Code that got stuck gets one more board, which tells slow from too slow.
    if stuck and not shown and asked > 1: distances = ask(LAST, LAST_WIDTH)
    if note: print("Your code: " + note.encode("ascii", "backslashreplace").decode())
    print(failed, "of", asked, "boards failed. Paste the line below into My code.")
    print("%s%d.%s%s.%s.%s" % (REPORT_START, asked, answers, run or "", distances, REPORT_END), flush=True)

def solution(board):
    global deadline
    if not is_checked: check()
    deadline = time.time() + BOARD_MS / 1000
    ask("".join(board), len(board[0]))
    return last

BOARDS = ""
LAST = ""

if __name__ == "__main__":
    check()
