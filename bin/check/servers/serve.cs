// Answers each line `cells width isHooked` with the run as a report writes it, and its error.
class RicochetServer {
    static void Main() {
        System.IO.TextReader input = System.Console.In;
        var output = new System.IO.StreamWriter(System.Console.OpenStandardOutput()) { AutoFlush = true };
        System.Console.SetIn(System.IO.TextReader.Null);
        System.Console.SetOut(System.IO.TextWriter.Null);
        System.Console.SetError(System.IO.TextWriter.Null);
        for (string line; (line = input.ReadLine()) != null;) {
            string[] fields = line.Split(' ');
            Solution.deadline = long.MaxValue;
            string run = fields[2] == "1" ? "" : "0:" + Solution.Ask(fields[0], int.Parse(fields[1]));
            output.WriteLine("\nRICOCHET " + run + " " + Solution.error.Replace('\n', ' '));
        }
        // The learner's code may have left threads behind.
        System.Environment.Exit(0);
    }
}
