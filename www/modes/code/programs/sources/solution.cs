class StandIn { public static int solve(string[] board) { return -1; } } // Your code goes here.

// Checks the code above on many boards, and prints a report for Ricochet Playground.
public class Solution {
    const int BOARD_MS = 0, JUDGE_MS = 0, HOME_MS = 0, MOST_MAPPED_CELLS = 0, LAST_WIDTH = 0;
    const string REPORT_START = "", REPORT_END = "";

    public static object Call(string[] rows) { return StandIn.solve(rows); }

    // Passes on everything but your prints.
    public class Quiet : System.IO.TextWriter {
        public System.IO.TextWriter Stream;
        public override System.Text.Encoding Encoding { get { return Stream.Encoding; } }
        public override void Write(char data) { if (System.Threading.Thread.CurrentThread.Name != "your code") Stream.Write(data); }
    }

    public static long deadline;
    public static string error;
    static int last, stuck;
    static bool isChecked, hasRunaway;

    public static long Now() { return System.DateTime.UtcNow.Ticks / 10000; }

    static double ProcessorMs() { return System.Diagnostics.Process.GetCurrentProcess().TotalProcessorTime.TotalMilliseconds; }

    // The answer as the report writes it, or "" past the deadline.
    public static string Ask(string cells, int width) {
        last = -1;
        error = "";
        var rows = new string[cells.Length / width];
        for (int i = 0; i < rows.Length; i++) rows[i] = cells.Substring(i * width, width);
        // Loading the assembly again gives fresh statics.
        var fresh = System.Reflection.Assembly.Load(System.IO.File.ReadAllBytes(typeof(Solution).Assembly.Location));
        object value = null;
        System.Exception thrown = null;
        var thread = new System.Threading.Thread(() => {
            try { value = fresh.GetType("Solution").GetMethod("Call").Invoke(null, new object[] { rows }); }
            catch (System.Exception failure) { thrown = failure.GetBaseException(); }
        }, 64 << 20) { IsBackground = true, Name = "your code" };
        double limit = ProcessorMs() + BOARD_MS;
        thread.Start();
        while (!thread.Join(20)) {
            if (ProcessorMs() < limit && Now() < deadline) continue;
            hasRunaway = true;
            try { thread.GetType().GetMethod("Abort", System.Type.EmptyTypes).Invoke(thread, null); } catch {}
            return Now() < deadline ? "T" : "";
        }
        if (thrown != null) {
            error = thrown.GetType().Name + ": " + thrown.Message;
            return thrown is System.OutOfMemoryException ? "M" : thrown is System.StackOverflowException ? "D" : "X";
        }
        if (value is string || !int.TryParse("" + value, out last)) { error = "Returned " + value; return "Y"; }
        return last > -2 && last < 25 ? "" + (char) ('b' + last) : "(" + last + ")";
    }

    static void Check(int mostMs) {
        isChecked = true;
        deadline = Now() + mostMs;
        int asked = 0, failed = 0, run = 0, shownWidth = 0;
        bool skipsNoRoute = false;
        string answers = "", distances = "", shown = "", note = "", cells;
        foreach (string board in BOARDS.Split(',')) {
            string[] fields = board.Split(' ');
            if (skipsNoRoute && fields[0] == "a") continue;
            if (stuck == 2 || stuck == 1 && asked == 1) break;
            cells = "";
            foreach (char c in fields[2]) cells += new string('.', (c - ']') / 4) + ".DRG"[(c - ']') % 4];
            int width = int.Parse(fields[1]);
            string got = Now() < deadline ? Ask(cells, width) : "";
            if (got == "") break;
            asked++;
            if (got == fields[0]) { run++; continue; }
            answers += (run > 0 ? "" + run : "") + got;
            run = 0;
            failed++;
            if ("TM".Contains(got)) { stuck++; skipsNoRoute |= fields[0] == "a"; }
            else if (shown == "" || cells.Length < shown.Length) { shown = cells; shownWidth = width; note = error; }
        }
        cells = shown.Replace("G", ".");
        for (int i = 0; i < cells.Length; i++)
            if (cells[i] == '.' && cells.Length <= MOST_MAPPED_CELLS && stuck < 2 && Now() < deadline)
                distances += Ask(cells.Substring(0, i) + "G" + cells.Substring(i + 1), shownWidth);
        // Code that got stuck gets one more board, which tells slow from too slow.
        if (stuck > 0 && shown == "" && asked > 1) distances = Ask(LAST, LAST_WIDTH);
        if (note != "") System.Console.WriteLine("Your code: " + note);
        System.Console.WriteLine(failed + " of " + asked + " boards failed. Paste the line below into My code.");
        System.Console.WriteLine(REPORT_START + asked + "." + answers + (run > 0 ? "" + run : "") + "." + distances + "." + REPORT_END);
    }

    static int Answer(string[] board, int mostMs) {
        System.IO.TextWriter output = System.Console.Out, errors = System.Console.Error;
        System.Console.SetOut(new Quiet { Stream = output });
        System.Console.SetError(new Quiet { Stream = errors });
        if (!isChecked) Check(mostMs);
        deadline = Now() + BOARD_MS;
        if (stuck == 0) Ask(string.Join("", board), board[0].Length);
        // A thread that could not be stopped may go on printing.
        if (!hasRunaway) { System.Console.SetOut(output); System.Console.SetError(errors); }
        return stuck == 0 ? last : -1;
    }

    public int solution(string[] board) { return Answer(board, JUDGE_MS); }

// The judge brings a Main of its own.
#if RICOCHET_MAIN
    static void Main() { Answer(new string[] {"R.G", "...", "..."}, HOME_MS); }
#endif

    const string BOARDS = "";
    const string LAST = "";
}
