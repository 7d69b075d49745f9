using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Wary.Conformance
{
    /// <summary>
    /// One line of a vector file. Each key is struck off when it is used, so that unknown keys are found.
    /// </summary>
    sealed class Case
    {
        public readonly string Rule;

        readonly Dictionary<string, string> inputs, outputs;
        readonly double tolerance;
        readonly List<string> problems = new List<string>();

        public Case(string line)
        {
            string[] words = line.Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries);
            int arrow = Array.FindIndex(words, word => word == "=>" || word == "->");
            if (arrow < 1 || words[words.Length - 2] != "~") throw new FormatException("no rule, arrow or tolerance");
            Rule = words[0];
            inputs = Pairs(words.Take(arrow).Skip(1));
            outputs = Pairs(words.Take(words.Length - 2).Skip(arrow + 1));
            tolerance = ToNumber(words.Last());
        }

        /// <summary>All that was wrong. Ask after the rule has run.</summary>
        public IEnumerable<string> Problems =>
            problems.Concat(inputs.Keys.Concat(outputs.Keys).Select(key => $"unknown key {key}"));

        // An input that is left out leaves the value as it is, so the port's own defaults are checked too.
        public void Read(string key, ref double value) => value = Numbers(key)?.Single() ?? value;

        public void Read(string key, ref int value) => value = int.Parse(Take(key) ?? value.ToString());

        public void Read(string key, ref bool value) => value = bool.Parse(Take(key) ?? value.ToString());

        public void Read(string key, ref Vec value)
        {
            double[] numbers = Numbers(key);
            if (numbers != null) value = ToVec(numbers);
        }

        public void Read(string key, ref Sweep value)
        {
            double[] numbers = Numbers(key);
            if (numbers != null) value = new Sweep(numbers[0], numbers[1]);
        }

        public void ReadWord<T>(string key, ref T value) where T : struct
        {
            string word = Take(key);
            if (word != null) value = (T)Enum.Parse(typeof(T), word.Replace("_", ""), true);
        }

        /// <summary>A list, or null if it is absent.</summary>
        public double[] Numbers(string key) => Rows(key).SingleOrDefault();

        public double[][] Rows(string key) =>
            Split(Take(key) ?? "none").Select(row => Array.ConvertAll(row, ToNumber)).ToArray();

        public void Expect(string key, params double[] got) => Expect(key, new[] { got });

        public void Expect(string key, IEnumerable<double[]> got) =>
            Expect(key, got.Any() ? string.Join(";", got.Select(row => string.Join(",", row.Select(ToText)))) : "none");

        public void Expect(string key, bool got) => Expect(key, got ? "true" : "false");

        // "SightGained, Detected" becomes "sight_gained,detected".
        public void Expect(string key, Enum got) =>
            Expect(key, string.Join(",", got.ToString().Split(',').Select(name => ToWord(name.Trim()))));

        public void Expect(string key, string got)
        {
            string expected;
            if (!outputs.TryGetValue(key, out expected)) problems.Add($"{key} is missing");
            else if (!Same(Split(got), Split(expected), (a, b) => Same(a, b, Matches)))
                problems.Add($"{key}={got}, expected {expected}");
            outputs.Remove(key);
        }

        public static Vec ToVec(double[] numbers)
        {
            if (numbers.Length != 2 && numbers.Length != 3) throw new FormatException("a vector needs 2 or 3 numbers");
            return new Vec(numbers[0], numbers[1], numbers.ElementAtOrDefault(2));
        }

        string Take(string key)
        {
            string value;
            if (inputs.TryGetValue(key, out value)) inputs.Remove(key);
            return value;
        }

        bool Matches(string got, string expected)
        {
            double a, b;
            if (!TryFinite(got, out a) || !TryFinite(expected, out b)) return got == expected;
            return Math.Abs(a - b) <= tolerance * Math.Max(1, Math.Abs(b));
        }

        static bool Same<T>(T[] a, T[] b, Func<T, T, bool> same) =>
            a.Length == b.Length && a.Zip(b, same).All(yes => yes);

        static Dictionary<string, string> Pairs(IEnumerable<string> words) =>
            words.Select(word => word.Split(new[] { '=' }, 2)).ToDictionary(pair => pair[0], pair => pair[1]);

        static string[][] Split(string value) =>
            value == "none" ? new string[0][] : Array.ConvertAll(value.Split(';'), row => row.Split(','));

        static bool TryFinite(string text, out double number) =>
            double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out number)
            && !double.IsNaN(number) && !double.IsInfinity(number);

        static double ToNumber(string text) =>
            double.Parse(text.Replace("nan", "NaN").Replace("inf", "Infinity"),
                NumberStyles.Float, CultureInfo.InvariantCulture);

        static string ToText(double number) =>
            number.ToString("R", CultureInfo.InvariantCulture).Replace("NaN", "nan").Replace("Infinity", "inf");

        static string ToWord(string name) =>
            string.Concat(name.Select((c, i) => (i > 0 && char.IsUpper(c) ? "_" : "") + char.ToLowerInvariant(c)));
    }
}
