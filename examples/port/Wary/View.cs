using System;
using static Wary.Maths;

namespace Wary
{
    /// <summary>
    /// Which of a target's points are in which zones. A set of points is an int, with bit i for point i.
    /// </summary>
    internal struct View
    {
        // Keeps a point that is exactly on an edge inside.
        const double EdgeTolerance = 1e-6;

        public readonly double Distance;
        public readonly bool AnyInRange;
        public readonly int PointsInView;

        readonly Eye eye;
        readonly Zone[] zones;
        readonly double angleMargin, low, high;

        // Each holds a set of points for each zone, one to a byte.
        readonly int inside, swept;

        public View(Eye eye, Zone[] zones, Target target, double rangeMargin, double angleMargin) : this()
        {
            this.eye = eye;
            this.zones = zones;
            this.angleMargin = angleMargin;
            low = -Math.Min(Amount(-eye.Sweep.Low), 360);
            high = Math.Min(Amount(eye.Sweep.High), 360);
            Distance = double.PositiveInfinity;

            Vec facing = eye.Facing.Unit;
            for (int i = 0; i < target.PointCount; i++)
            {
                BodyPoint point = target.Point(i);
                if (point.Weight == 0) continue;

                Vec way = target.Position + point.Offset - eye.Position;
                double radius = Math.Max(target.Radius - point.Offset.Length, 0);
                double gap = Math.Max(way.Length - radius, 0);
                Distance = Math.Min(Distance, gap);

                Vec direction = way.Unit;
                double size = radius / way.Length + EdgeTolerance; // Not read if the gap is 0.
                for (int z = 0; z < zones.Length; z++)
                {
                    Zone zone = zones[z];
                    if (zone.Sensitivity == 0 || gap > zone.Range + rangeMargin) continue;
                    AnyInRange = true;

                    if (gap == 0 || Covers(zone, facing, direction, size))
                        inside |= InZone(1 << i, z);
                    else if (high > low && Covers(zone, NearestFacing(facing, direction), direction, size))
                        swept |= InZone(1 << i, z);
                    else
                        continue;
                    PointsInView |= 1 << i;
                }
            }
        }

        /// <summary>The zones' entries for a set of points.</summary>
        public ZoneEntries Entries(int points)
        {
            var entries = new ZoneEntries();
            for (int z = 0; z < zones.Length; z++)
            {
                Zone zone = zones[z];
                if ((inside & InZone(points, z)) != 0)
                    entries[z] = new ZoneEntry(zone.Range, zone.Sensitivity);
                else if ((swept & InZone(points, z)) != 0)
                    entries[z] = new ZoneEntry(zone.Range, zone.Sensitivity * ShareOfSweep(zone));
            }
            return entries;
        }

        static int InZone(int points, int zone) => points << (zone * Target.MaxPoints);

        double ShareOfSweep(Zone zone) => Clamp(2 * zone.HalfAngle / (high - low), 0.001, 1);

        // The facing during the sweep that came nearest to a direction.
        Vec NearestFacing(Vec facing, Vec direction)
        {
            double middle = (low + high) / 2;
            return eye.Rotate(facing, Clamp(middle + eye.Turn(eye.Rotate(facing, middle), direction), low, high));
        }

        // The size is the sine of the angle from the middle of the point's ball to its edge.
        bool Covers(Zone zone, Vec facing, Vec direction, double size)
        {
            double ahead = Vec.Dot(facing, direction);
            if (eye.Is2D || !zone.HasVerticalHalfAngle)
                return Within(ahead, Vec.Cross(facing, direction).Length, zone.HalfAngle, size);

            Vec side = Vec.Cross(eye.Axis, facing).Unit;
            double across = Math.Abs(Vec.Dot(side, direction));
            double above = Math.Abs(Vec.Dot(Vec.Cross(facing, side), direction));
            return Within(ahead, across, zone.HalfAngle, size)
                && Within(Hypot(ahead, across), above, zone.VerticalHalfAngle, size);
        }

        bool Within(double x, double y, double halfAngle, double size)
        {
            double length = Hypot(x, y);
            return length <= size || Atan2(y, x) <= halfAngle + angleMargin + Asin(size / length);
        }
    }
}
