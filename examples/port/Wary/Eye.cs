using static Wary.Maths;

namespace Wary
{
    /// <summary>The turns from the present facing that an eye passed through in its last step, in degrees.</summary>
    public struct Sweep
    {
        public readonly double Low, High;

        public Sweep(double low, double high)
        {
            Low = low;
            High = high;
        }
    }

    /// <summary>Where an observer looks from. Keep one for each observer, and update it before a look.</summary>
    public sealed class Eye
    {
        public Vec Position;

        /// <summary>Of any length but 0.</summary>
        public Vec Facing;

        /// <summary>Read only in 3D, where bearings, sweeps and vertical half angles need it.</summary>
        public Vec Up;

        /// <summary>Whether the world is the XY plane.</summary>
        public bool Is2D;

        /// <summary>Multiplies exposure.</summary>
        public double Sensitivity = 1;

        public Sweep Sweep;

        /// <summary>
        /// The turn from the facing to a point, in -180..180. It is null if the point is at the eye or is not finite,
        /// or if the eye cannot tell left from right.
        /// </summary>
        public double? BearingOf(Vec point)
        {
            Vec way = point - Position;
            if (!HasFrame || !point.IsFinite || way.IsZero) return null;
            return Turn(Facing.Unit, way);
        }

        internal Vec Axis => Is2D ? new Vec(0, 0, 1) : Up.IsFinite ? Up.Unit : Vec.Zero;

        internal bool HasFrame => Position.IsFinite && Facing.IsFinite && Vec.Cross(Axis, Facing.Unit).Length >= 1e-6;

        /// <summary>Turns v about the axis.</summary>
        internal Vec Rotate(Vec v, double angle)
        {
            Vec axis = Axis;
            Vec along = axis * Vec.Dot(v, axis);
            return along + (v - along) * Cos(angle) + Vec.Cross(axis, v) * Sin(angle);
        }

        /// <summary>The angle about the axis from v to w.</summary>
        internal double Turn(Vec v, Vec w)
        {
            Vec axis = Axis;
            return Atan2(Vec.Dot(Vec.Cross(v, w), axis), Vec.Dot(v, w) - Vec.Dot(v, axis) * Vec.Dot(w, axis));
        }
    }
}
