using System;
using System.IO;
using System.Linq;

/// <summary>
/// Replays the vectors on each copy of the port that `conform faults` made. Arguments: the list of faults, then the
/// vectors.
/// </summary>
static class Faults
{
    static int Main(string[] args)
    {
        string[] faults = File.ReadAllLines(args[0]);
        string[] vectors = args.Skip(1).ToArray();
        if (!Passes("Control", vectors))
        {
            Console.WriteLine("The port fails the vectors even without a fault.");
            return 1;
        }

        int caught = 0, survived = 0;
        for (int i = 0; i < faults.Length; i++)
        {
            if (faults[i].Length == 0 || faults[i][0] == '#') continue;
            if (Passes($"Line{i + 1}", vectors))
            {
                Console.WriteLine($"{args[0]}:{i + 1}: survived: {faults[i]}");
                survived++;
            }
            else caught++;
        }
        Console.WriteLine($"{caught} faults caught, {survived} survived");
        return survived == 0 && caught > 0 ? 0 : 1;
    }

    static bool Passes(string copy, string[] vectors)
    {
        TextWriter console = Console.Out;
        Console.SetOut(TextWriter.Null);
        object status = Type.GetType($"{copy}.Wary.Conformance.Program", true)
            .GetMethod("Main").Invoke(null, new object[] { vectors });
        Console.SetOut(console);
        return (int)status == 0;
    }
}
