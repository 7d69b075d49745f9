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
        public readonly ZoneEntries Entries;

        readonly Eye eye;
        readonly Zone[] zones;
        readonly double angleMargin, low, high;

        // A set of points for each zone, one to a byte.
        readonly int inside;

        public View(Eye eye, Zone[] zones, Target target, double rangeMargin, double angleMargin) : this()
        {
            this.eye = eye;
            this.zones = zones;
            this.angleMargin = angleMargin;
            low = -Math.Min(Amount(-eye.Sweep.Low), 360);
            high = Math.Min(Amount(eye.Sweep.High), 360);
            Distance = double.PositiveInfinity;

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

                    double share = gap == 0 ? 1 : Share(zone, direction, size);
                    if (share == 0) continue;
                    inside |= InZone(1 << i, z);
                    PointsInView |= 1 << i;
                    Entries[z] = new ZoneEntry(zone.Range, Math.Max(Entries[z].Sensitivity, zone.Sensitivity * share));
                }
            }
        }

        /// <summary>The entries of the zones that hold one of these points.</summary>
        public ZoneEntries EntriesWith(int points)
        {
            var kept = new ZoneEntries();
            for (int z = 0; z < zones.Length; z++)
                if ((inside & InZone(points, z)) != 0) kept[z] = Entries[z];
            return kept;
        }

        static int InZone(int points, int zone) => points << (zone * Target.MaxPoints);

        // The share of the eye's last step that the zone spent on a direction.
        double Share(Zone zone, Vec direction, double size)
        {
            if (high == low) return Covers(zone, 0, direction, size) ? 1 : 0;

            double middle = (low + high) / 2;
            double nearest = Clamp(middle + eye.Turn(eye.Rotate(eye.Facing.Unit, middle), direction), low, high);
            if (!Covers(zone, nearest, direction, size)) return 0;
            double covered = Edge(zone, nearest, high, direction, size) - Edge(zone, nearest, low, direction, size);
            return Math.Max(covered / (high - low), 0.001);
        }

        // The last turn at which the zone covers a direction, on the way from one at which it does.
        double Edge(Zone zone, double from, double to, Vec direction, double size)
        {
            if (Covers(zone, to, direction, size)) return to;
            for (int halving = 0; halving < 14; halving++)
            {
                double halfWay = (from + to) / 2;
                if (Covers(zone, halfWay, direction, size)) from = halfWay;
                else to = halfWay;
            }
            return from;
        }

        // The size is the sine of the angle from the middle of the point's ball to its edge.
        bool Covers(Zone zone, double turn, Vec direction, double size)
        {
            Vec facing = eye.Rotate(eye.Facing.Unit, turn);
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
