using System;

namespace Wary
{
    /// <summary>The specification's conventions. Every angle is in degrees.</summary>
    internal static class Maths
    {
        const double Degree = Math.PI / 180;

        public static bool IsFinite(double x) => !double.IsNaN(x) && !double.IsInfinity(x);

        /// <summary>x if it is finite and above 0, and otherwise 0.</summary>
        public static double Amount(double x) => IsFinite(x) && x > 0 ? x : 0;

        public static double Clamp(double x, double low, double high) => Math.Min(Math.Max(x, low), high);

        public static double Lerp(double a, double b, double t) => a * (1 - t) + b * t;

        public static double Hypot(double x, double y) => Math.Sqrt(x * x + y * y);

        public static double Sin(double angle) => Math.Sin(angle * Degree);

        public static double Cos(double angle) => Math.Cos(angle * Degree);

        public static double Asin(double x) => Math.Asin(x) / Degree;

        // Math.Atan2 gives a half turn for (0, -0).
        public static double Atan2(double y, double x) => x == 0 && y == 0 ? 0 : Math.Atan2(y, x) / Degree;

        /// <summary>Brings an angle into -180..180 by as few whole turns as possible.</summary>
        public static double Wrap(double angle)
        {
            double rest = angle % 360;
            return Math.Abs(rest) > 180 ? rest - 360 * Math.Sign(rest) : rest;
        }
    }
}
