using System;

namespace Wary
{
    /// <summary>A part of the field of view. Angles are in degrees, in 0..180.</summary>
    [Serializable]
    public sealed class Zone
    {
        public double HalfAngle = 20;
        public double Range;

        /// <summary>Multiplies the meter's rate. 0 turns the zone off.</summary>
        public double Sensitivity = 1;

        /// <summary>Makes the zone a window instead of a round cone. Ignored in 2D.</summary>
        public bool HasVerticalHalfAngle;

        public double VerticalHalfAngle;
    }

    /// <summary>How the rays to a target's points become its clarity.</summary>
    public enum BodyTest { Weighted, FirstClear }

    /// <summary>The tuning of sight. No number may be negative.</summary>
    [Serializable]
    public sealed class Vision
    {
        public const int MaxZones = 4;

        /// <summary>At most <see cref="MaxZones"/>.</summary>
        public Zone[] Zones = { };

        /// <summary>
        /// Added to ranges and half angles for a target that was seen, so that sight does not flicker.
        /// </summary>
        public double RangeMargin, AngleMargin;

        /// <summary>
        /// Darkness hides nothing within this distance, and hides fully from twice as far. With 0 it is a twelfth of
        /// the longest range.
        /// </summary>
        public double DarkSightRange;

        /// <summary>A target is too faint unless its exposure is above this.</summary>
        public double MinExposure;

        /// <summary>The minimum exposure rises to this at the longest range, so darkness shortens the range.</summary>
        public double FarMinExposure;

        public BodyTest BodyTest;

        double LongestRange()
        {
            double longest = 0;
            foreach (Zone zone in Zones)
                if (zone.Sensitivity > 0) longest = Math.Max(longest, zone.Range);
            return longest;
        }

        /// <summary>The light that a target at this distance counts as having.</summary>
        internal double ApparentLight(double light, double distance, double rangeMargin)
        {
            double full = (DarkSightRange > 0 ? DarkSightRange : LongestRange() / 12) + rangeMargin;
            return distance < 2 * full ? Math.Max(light, Math.Min(2 - distance / full, 1)) : light;
        }

        internal double MinExposureAt(double distance)
        {
            double longest = LongestRange();
            double farness = distance < longest ? distance / longest : 1;
            return FarMinExposure > MinExposure ? Maths.Lerp(MinExposure, FarMinExposure, farness) : MinExposure;
        }
    }

    /// <summary>A place on a target that gets a ray. The offset is along the world's axes.</summary>
    public struct BodyPoint
    {
        public readonly Vec Offset;
        public readonly double Weight;

        public BodyPoint(Vec offset, double weight = 1)
        {
            Offset = offset;
            Weight = weight;
        }
    }

    /// <summary>What is looked for. Keep one for each target, and update it before a look.</summary>
    public sealed class Target
    {
        public const int MaxPoints = 8;

        public Vec Position;
        public double Radius;

        /// <summary>Each multiplies exposure.</summary>
        public double Light = 1, Stance = 1, Motion = 1, Disguise = 1;

        /// <summary>At most <see cref="MaxPoints"/>. With none, the position is the only point.</summary>
        public BodyPoint[] Points = { };

        internal int PointCount => Math.Max(Points.Length, 1);

        internal BodyPoint Point(int index) => Points.Length == 0 ? new BodyPoint(Vec.Zero) : Points[index];
    }
}
