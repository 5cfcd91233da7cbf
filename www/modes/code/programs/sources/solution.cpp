// Checks your code, which is further down, on many boards, and prints a report for Ricochet Playground.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string>
#include <vector>
// Your includes go here.

// Each board gets a process, which has fresh globals and may crash. Windows has no fork.
#if __has_include(<sys/wait.h>)
#define RICOCHET_FORKS
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
// Their headers would take names that your globals may have, such as `pipe` and `link`.
extern "C" pid_t fork(), waitpid(pid_t, int*, int);
#endif

namespace ricochet {
using std::string;
using std::to_string;
using Solver = long long(std::vector<string> rows);

const int BOARD_MS = 0, JUDGE_MS = 0, HOME_MS = 0, MEMORY_MB = 0, MOST_MAPPED_CELLS = 0, MOST_EVENT_TEXT = 0;
const int ORDINARY_SIDE = 0, LAST_WIDTH = 0, PROBE_WIDTH = 0;
const char *REPORT_START = "", *REPORT_END = "";
extern const char *BOARDS, *LAST, *PROBE;

Solver plain, *hooked;
struct Reply { int last, length; char mark, isCut, error[200], events[MOST_EVENT_TEXT + 400]; } ownReply, *reply = &ownReply;
struct NoReturn { int line; };
FILE* out = stdout;
long long deadline;
int stuck;
bool isChecked;

long long now() { return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1); }

void run(Solver solver, const string& cells, int width) {
    std::vector<string> rows;
    for (size_t i = 0; i < cells.size(); i += width) rows.push_back(cells.substr(i, width));
    try { reply->last = solver(rows); reply->mark = 0; }
    catch (std::bad_alloc&) { reply->mark = 'M'; }
    catch (std::exception& thrown) { snprintf(reply->error, 200, "%s", thrown.what()); }
    catch (NoReturn end) { snprintf(reply->error, 200, "This function can end without returning a value, line %d", end.line); }
}

// The answer as the report writes it, or "" past the deadline.
string ask(Solver solver, const string& cells, int width) {
    long long leftMs = deadline - now();
#ifdef RICOCHET_FORKS
    if (reply == &ownReply) reply = (Reply*)mmap(0, sizeof(Reply), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
#endif
    reply->last = -1, reply->mark = 'X', reply->length = reply->isCut = reply->error[0] = 0;
    if (leftMs <= 0) return "";
#ifdef RICOCHET_FORKS
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        if (!freopen("/dev/null", "r", stdin) || !freopen("/dev/null", "w", stdout) || !freopen("/dev/null", "w", stderr)) std::_Exit(1);
        itimerval processor = {{}, {BOARD_MS / 1000, BOARD_MS % 1000 * 1000}}, clock = {{}, {int(leftMs / 1000), int(leftMs % 1000 * 1000)}};
        rlimit memory = {rlim_t(MEMORY_MB) << 20, rlim_t(MEMORY_MB) << 20}, noDump = {};
        setitimer(ITIMER_PROF, &processor, NULL);
        setitimer(ITIMER_REAL, &clock, NULL);
        setrlimit(RLIMIT_AS, &memory);
        setrlimit(RLIMIT_CORE, &noDump);
        run(solver, cells, width);
        std::_Exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    enum { ABORT = 6, DIVISION = 8, SEGMENT = 11, CLOCK = 14, PROCESSOR = 27 };
    int ending = status & 127;
    if (ending == CLOCK) return "";
    if (ending == PROCESSOR) return "T";
    if (reply->mark == 'X' && !reply->error[0])
        snprintf(reply->error, 200, ending == SEGMENT ? "Segmentation fault" : ending == DIVISION ? "Division by zero"
            : ending == ABORT ? "Aborted, as after a write outside a vector" : ending ? "Stopped by signal %d" : "It called exit", ending);
#else
    if (out == stdout && freopen("NUL", "w", stdout)) out = stderr;
    run(solver, cells, width);
#endif
    if (reply->mark) return string(1, reply->mark);
    return reply->last > -2 && reply->last < 25 ? string(1, 'b' + reply->last) : "(" + to_string(reply->last) + ")";
}

// The events on one board and then the answer, or "" if they cannot be had.
string record(const string& cells, int width) {
    if (!hooked) return "";
    string got = ask(hooked, cells, width);
    return to_string(reply->length) + ":" + string(reply->events, reply->length) + (got == "" || reply->isCut ? "?" : got);
}

void check(int mostMs) {
    isChecked = true;
    deadline = now() + mostMs;
    int asked = 0, failed = 0, run = 0, shownWidth = 0, shownPlace = 0, width, length;
    bool skipsNoRoute = false, isWrong = false;
    string answers, distances, shown, note;
    static char expected[20], packed[10001];
    for (const char* rest = BOARDS; sscanf(rest, "%s %d %[^,]%n,%n", expected, &width, packed, &length, &length) == 3; rest += length) {
        if (skipsNoRoute && *expected == 'a') continue;
        if (stuck == 2 || (stuck == 1 && asked == 1)) break;
        string cells;
        for (char c : string(packed)) cells += string((c - ']') / 4, '.') + ".DRG"[(c - ']') % 4];
        string got = ask(plain, cells, width);
        if (got == "") break;
        asked++;
        if (got == expected) { run++; continue; }
        answers += (run > 0 ? to_string(run) : "") + got;
        run = 0;
        failed++;
        bool isStuck = got == "T" || got == "M";
        if (isStuck) { stuck++; skipsNoRoute |= *expected == 'a'; }
        bool isSameKind = isStuck != isWrong;
        // The smallest board is shown, but a wrong answer comes before no answer.
        if (shown == "" || (isSameKind ? cells.size() < shown.size() : !isStuck)) {
            shown = cells;
            shownWidth = width;
            shownPlace = asked;
            note = reply->error;
            isWrong = !isStuck;
        }
    }
    string cells = shown;
    if (isWrong) cells[cells.find('G')] = '.';
    for (size_t i = 0; i < cells.size(); i++)
        if (isWrong && cells[i] == '.' && cells.size() <= MOST_MAPPED_CELLS && stuck < 2)
            distances += ask(plain, cells.substr(0, i) + "G" + cells.substr(i + 1), shownWidth);
    // Code that is stuck only on harsh boards gets one more, which tells slow from too slow.
    if (stuck > 0 && !isWrong && (shownWidth > ORDINARY_SIDE || shown.size() / shownWidth > ORDINARY_SIDE)) {
        distances = ask(plain, LAST, LAST_WIDTH);
        if (distances != "a") { shown = LAST; shownWidth = LAST_WIDTH; shownPlace = asked + 1; note = reply->error; }
    }
    string recording = shown == "" ? "" : record(PROBE, PROBE_WIDTH);
    if (recording != "") recording = to_string(shownPlace) + ":" + recording + record(shown, shownWidth);
    if (run > 0) answers += to_string(run);
    if (note != "") fprintf(out, "Your code: %s\n", note.c_str());
    fprintf(out, "%d of %d boards failed. Paste the line below into My code.\n", failed, asked);
    fprintf(out, "%s%d.%s.%s.%s%s\n", REPORT_START, asked, answers.c_str(), distances.c_str(), recording.c_str(), REPORT_END);
}

const char* BOARDS = "";
const char* LAST = "";
const char* PROBE = "";
}

int solution(std::vector<std::string> board) {
    if (!ricochet::isChecked) ricochet::check(ricochet::JUDGE_MS);
    std::string cells;
    for (auto& row : board) cells += row;
    ricochet::deadline = ricochet::now() + ricochet::BOARD_MS;
    if (ricochet::stuck > 0) return -1;
    ricochet::ask(ricochet::plain, cells, board[0].size());
    return ricochet::reply->last;
}

#if !defined(RICOCHET_SERVE) && (defined(RICOCHET_MAIN) || defined(_WIN32) || defined(__APPLE__))
int main() { ricochet::check(ricochet::HOME_MS); }
#endif

struct StandIn { static int solve(std::vector<std::string>) { return -1; } }; // Your code goes here.
using namespace std;
long long ricochet::plain(std::vector<std::string> rows) { return StandIn::solve(rows); }
