// Answers each line `cells width isHooked` with the run as a report writes it, and its error.
public class RicochetServer {
    public static void main(String[] args) throws Exception {
        var input = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        var output = new java.io.PrintStream(System.out, true, "UTF-8");
        System.setIn(java.io.InputStream.nullInputStream());
        System.setOut(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
        System.setErr(System.out);
        for (String line; (line = input.readLine()) != null;) {
            String[] fields = line.split(" ");
            int width = Integer.parseInt(fields[1]);
            Solution.deadline = Solution.now() + Solution.HOME_MS;
            String run = fields[2].equals("1") ? RicochetRecorder.record(fields[0], width) : "0:" + Solution.ask(fields[0], width, null);
            output.println("\nRICOCHET " + run + " " + String.valueOf(Solution.error).replace('\n', ' '));
        }
        // The learner's code may have left threads behind.
        System.exit(0);
    }
}
