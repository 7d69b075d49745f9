using System;
using System.IO;

namespace Wary.Conformance
{
    /// <summary>Replays the vector files that are named on the command line.</summary>
    static class Program
    {
        public static int Main(string[] paths)
        {
            int passed = 0, failed = 0;
            Action<string, string> fail = (place, problem) =>
            {
                Console.WriteLine($"{place}: {problem}");
                failed++;
            };

            foreach (string path in paths)
            {
                int before = passed + failed;
                string[] lines = File.Exists(path) ? File.ReadAllLines(path) : new string[0];
                for (int i = 0; i < lines.Length; i++)
                {
                    if (lines[i].Length == 0 || lines[i][0] == '#') continue;
                    string problems = Replay(lines[i]);
                    if (problems == "") passed++;
                    else fail($"{path}:{i + 1}", problems);
                }
                if (passed + failed == before) fail(path, "no vectors");
            }
            Console.WriteLine($"{passed} passed, {failed} failed");
            return failed == 0 && passed > 0 ? 0 : 1;
        }

        static string Replay(string line)
        {
            try
            {
                var vector = new Case(line);
                Rules.Run(vector);
                return string.Join("; ", vector.Problems);
            }
            catch (Exception error)
            {
                return $"{error.GetType().Name}: {error.Message}";
            }
        }
    }
}
