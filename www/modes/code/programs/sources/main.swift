import Foundation; let ricochetOutput = Ricochet.silence(); enum StandIn { static func solve(_ board: [String]) -> Int { -1 } } // Your code goes here.
let ricochetRestored = fflush(nil) + dup2(ricochetOutput, 1)

// Checks the code above on many boards, and prints a report for Ricochet Playground.
// The three global constants run in order in a script, and not at all in a file that the judge only links.
enum Ricochet {
    static let BOARD_MS = 0, JUDGE_MS = 0, MOST_MAPPED_CELLS = 0, LAST_WIDTH = 0
    static let REPORT_START = "", REPORT_END = ""
    static var deadline = Date(), last = -1, stuck = 0, isChecked = false

    static func silence() -> Int32 {
        let output = dup(1)
        dup2(open("/dev/null", O_WRONLY), 1)
        return output
    }

    // Swift hides `fork`, and gives `setitimer` other types on each system.
    static func system<Function>(_ name: String) -> Function {
        unsafeBitCast(dlsym(dlopen(nil, RTLD_NOW), name), to: Function.self)
    }

    // The answer as the report writes it, or "" past the deadline. A trap cannot be caught, so each board gets a process.
    static func ask(_ cells: [Character], _ width: Int) -> String {
        last = -1
        let secondsLeft = deadline.timeIntervalSinceNow
        if secondsLeft <= 0 { return "" }
        let rows = Swift.stride(from: 0, to: cells.count, by: width).map { String(cells[$0..<$0 + width]) }
        let fork: @convention(c) () -> Int32 = system("fork")
        let setTimer: @convention(c) (Int32, UnsafeRawPointer, UnsafeRawPointer?) -> Int32 = system("setitimer")
        var ends: [Int32] = [0, 0], status: Int32 = 0
        fflush(nil)
        pipe(&ends)
        let child = fork()
        if child == 0 {
            _ = silence()
            dup2(1, 2)
            dup2(open("/dev/null", O_RDONLY), 0)
            for trap in [SIGILL, SIGTRAP, SIGSEGV, SIGBUS, SIGABRT] { signal(trap, SIG_DFL) }
            let processorTimer: Int32 = 2
            _ = setTimer(processorTimer, [0, 0, BOARD_MS / 1000, BOARD_MS % 1000 * 1000], nil)
            alarm(UInt32(secondsLeft) + 1)
            guard var value = (StandIn.solve(rows) as Any) as? Int else { _exit(1) }
            write(ends[1], &value, 8)
            _exit(0)
        }
        close(ends[1])
        let answered = read(ends[0], &last, 8) > 0
        close(ends[0])
        waitpid(child, &status, 0)
        if !answered { return status == 256 ? "Y" : status & 127 == SIGPROF ? "T" : status & 127 == SIGALRM ? "" : "X" }
        return last > -2 && last < 25 ? String(UnicodeScalar(UInt8(98 + last))) : "(\(last))"
    }

    static func check() {
        isChecked = true
        deadline = Date() + Double(JUDGE_MS) / 1000
        var asked = 0, failed = 0, run = 0, shownWidth = 0, skipsNoRoute = false
        var answers = "", distances = "", shown = [Character]()
        for board in BOARDS.split(separator: ",") {
            let fields = board.split(separator: " "), width = Int(fields[1])!
            if skipsNoRoute && fields[0] == "a" { continue }
            if stuck == 2 || stuck == 1 && asked == 1 { break }
            var cells = [Character]()
            for c in fields[2].utf8 {
                let code = Int(c - UInt8(ascii: "]"))
                cells += repeatElement(".", count: code / 4)
                cells.append(Array(".DRG")[code % 4])
            }
            let got = ask(cells, width)
            if got == "" { break }
            asked += 1
            if got == fields[0] { run += 1; continue }
            answers += (run > 0 ? String(run) : "") + got
            run = 0
            failed += 1
            if got == "T" { stuck += 1; skipsNoRoute = skipsNoRoute || fields[0] == "a" }
            else if shown.isEmpty || cells.count < shown.count { shown = cells; shownWidth = width }
        }
        let cells: [Character] = shown.map { $0 == "G" ? "." : $0 }
        for i in cells.indices where cells[i] == "." && cells.count <= MOST_MAPPED_CELLS && stuck < 2 {
            var moved = cells
            moved[i] = "G"
            distances += ask(moved, shownWidth)
        }
        // Code that got stuck gets one more board, which tells slow from too slow.
        if stuck > 0 && shown.isEmpty && asked > 1 { distances = ask(Array(LAST), LAST_WIDTH) }
        print("\(failed) of \(asked) boards failed. Paste the line below into My code.")
        print("\(REPORT_START)\(asked).\(answers)\(run > 0 ? String(run) : "").\(distances).\(REPORT_END)")
    }

    static let BOARDS = ""
    static let LAST = ""
}

func solution(_ board: [String]) -> Int {
    if !Ricochet.isChecked { Ricochet.check() }
    Ricochet.deadline = Date() + 1
    if Ricochet.stuck > 0 { return -1 }
    _ = Ricochet.ask(Array(board.joined()), board[0].count)
    return Ricochet.last
}

#if !RICOCHET_SERVE
let ricochetRan = solution(["R.G", "...", "..."])
#endif
