using System;
using static Wary.Maths;

namespace Wary
{
    /// <summary>The shape of a <see cref="Curve"/>.</summary>
    public enum EasingKind
    {
        Linear, Step, Table,
        SineIn, SineOut, SineInOut,
        PowerIn, PowerOut, PowerInOut,
        ExpoIn, ExpoOut, ExpoInOut,
        CircularIn, CircularOut, CircularInOut,
    }

    /// <summary>A function from 0..1 to 0..1.</summary>
    [Serializable]
    public sealed class Curve
    {
        public EasingKind Easing;

        /// <summary>For the power easings. Above 0.</summary>
        public double Exponent = 2;

        /// <summary>For the step easing. At least 2.</summary>
        public int Steps = 2;

        /// <summary>For the table easing: 33 evenly spaced values in 0..1.</summary>
        public double[] Table = new double[33];

        /// <summary>The value at t, which is clamped to 0..1. A t that is not finite counts as 0.</summary>
        public double Ease(double t)
        {
            t = Math.Min(Amount(t), 1);
            switch (Easing)
            {
                case EasingKind.Linear:
                    return t;
                case EasingKind.Step:
                    return Math.Min(Math.Floor(Steps * t) / (Steps - 1), 1);
                case EasingKind.Table:
                    int i = Math.Min((int)(32 * t), 31);
                    return Lerp(Table[i], Table[i + 1], 32 * t - i);
                case EasingKind.SineIn: case EasingKind.PowerIn: case EasingKind.ExpoIn: case EasingKind.CircularIn:
                    return In(t);
                case EasingKind.SineOut: case EasingKind.PowerOut: case EasingKind.ExpoOut: case EasingKind.CircularOut:
                    return 1 - In(1 - t);
                default:
                    return t < 0.5 ? In(2 * t) / 2 : 1 - In(2 - 2 * t) / 2;
            }
        }

        double In(double t)
        {
            switch (Easing)
            {
                case EasingKind.SineIn: case EasingKind.SineOut: case EasingKind.SineInOut:
                    return 1 - Cos(90 * t);
                case EasingKind.PowerIn: case EasingKind.PowerOut: case EasingKind.PowerInOut:
                    return Math.Pow(t, Exponent);
                case EasingKind.ExpoIn: case EasingKind.ExpoOut: case EasingKind.ExpoInOut:
                    return (Math.Pow(2, 10 * t) - 1) / 1023;
                default:
                    return 1 - Math.Sqrt(1 - t * t);
            }
        }
    }
}
