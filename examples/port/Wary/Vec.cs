using System;

namespace Wary
{
    /// <summary>A position or a direction. In a 2D world, Z is 0.</summary>
    public struct Vec
    {
        public readonly double X, Y, Z;

        public Vec(double x, double y, double z = 0)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public static Vec Zero => default(Vec);

        public bool IsZero => X == 0 && Y == 0 && Z == 0;

        public bool IsFinite => Maths.IsFinite(X) && Maths.IsFinite(Y) && Maths.IsFinite(Z);

        public double Length => Math.Sqrt(Dot(this, this));

        /// <summary>The same direction with length 1. Zero stays zero.</summary>
        public Vec Unit => IsZero ? Zero : this / Length;

        public static double Dot(Vec a, Vec b) => a.X * b.X + a.Y * b.Y + a.Z * b.Z;

        public static Vec Cross(Vec a, Vec b) =>
            new Vec(a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X);

        public static Vec operator +(Vec a, Vec b) => new Vec(a.X + b.X, a.Y + b.Y, a.Z + b.Z);

        public static Vec operator -(Vec a, Vec b) => new Vec(a.X - b.X, a.Y - b.Y, a.Z - b.Z);

        public static Vec operator *(Vec a, double b) => new Vec(a.X * b, a.Y * b, a.Z * b);

        public static Vec operator /(Vec a, double b) => new Vec(a.X / b, a.Y / b, a.Z / b);
    }
}
