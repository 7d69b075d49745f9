using System;
using System.Linq;

namespace Wary.Conformance
{
    /// <summary>Gives each rule's inputs to the port, and its answers back to the case.</summary>
    static class Rules
    {
        public static void Run(Case c)
        {
            switch (c.Rule)
            {
                case "bearing": Bearing(c); break;
                case "look": Look(c); break;
                case "ease": Ease(c); break;
                case "meter": StepMeter(c); break;
                case "camera": StepCamera(c); break;
                case "camera_eye": AimCamera(c); break;
                default: throw new FormatException($"unknown rule {c.Rule}");
            }
        }

        static void Bearing(Case c)
        {
            Vec point = Vec.Zero;
            c.Read("point", ref point);
            double? bearing = ReadEye(c).BearingOf(point);
            if (bearing.HasValue) c.Expect("bearing", bearing.Value);
            else c.Expect("bearing", "none");
        }

        static void Look(Case c)
        {
            Vision vision = ReadVision(c);
            bool wasSeen = false, answered = true;
            c.Read("was_seen", ref wasSeen);
            c.Read("answered", ref answered);
            double[] occlusions = c.Numbers("occlusions") ?? new double[Target.MaxPoints];
            int rays = 0;
            RayTest rayTest = (from, to, point) =>
            {
                rays++;
                return answered ? occlusions[point] : (double?)null;
            };

            Sighting s = Sight.Look(ReadEye(c), vision, ReadTarget(c), rayTest, wasSeen);
            c.Expect("verdict", s.Verdict);
            c.Expect("bad_input", s.BadInput);
            c.Expect("distance", s.Distance);
            c.Expect("exposure", s.Exposure);
            c.Expect("factors", s.Light, s.Stance, s.Motion, s.Disguise, s.Sensitivity, s.Clarity);
            c.Expect("clarity_measured", s.ClarityMeasured);
            c.Expect("light_raised", s.LightRaised);
            c.Expect("zones", vision.Zones.Select((zone, z) => new[] { s.Zones[z].Range, s.Zones[z].Sensitivity }));
            c.Expect("rays", rays);
        }

        static void Ease(Case c)
        {
            var curve = new Curve();
            ReadCurve(c, "", curve);
            c.Expect("value", curve.Ease(Number(c, "t", 0)));
        }

        static void StepMeter(Case c)
        {
            var tuning = new MeterTuning();
            c.Read("far_seconds", ref tuning.FarSeconds);
            c.Read("close_seconds", ref tuning.CloseSeconds);
            c.Read("drain_seconds", ref tuning.DrainSeconds);
            c.Read("drain_delay_seconds", ref tuning.DrainDelaySeconds);
            c.Read("reach", ref tuning.Reach);
            c.ReadWord("blend", ref tuning.Blend);
            ReadCurve(c, "curve.", tuning.Curve);

            var meter = new Meter();
            c.Read("level", ref meter.Level);
            c.Read("unseen_seconds", ref meter.UnseenSeconds);
            c.Read("seen", ref meter.Seen);
            c.Read("detected", ref meter.Detected);

            var sighting = new Sighting { Verdict = Verdict.Seen, Fresh = true, Exposure = 1 };
            c.ReadWord("verdict", ref sighting.Verdict);
            c.Read("fresh", ref sighting.Fresh);
            c.Read("distance", ref sighting.Distance);
            c.Read("exposure", ref sighting.Exposure);
            int z = 0;
            foreach (double[] row in c.Rows("zones")) sighting.Zones[z++] = new ZoneEntry(row[0], row[1]);

            c.Expect("time_to_detect", meter.TimeToDetect(tuning, sighting));
            double dt = Number(c, "dt", 0);
            var events = MeterEvents.None;
            for (double left = Number(c, "repeat", 1); left > 0; left--) events |= meter.Step(tuning, sighting, dt);
            c.Expect("level", meter.Level);
            c.Expect("unseen_seconds", meter.UnseenSeconds);
            c.Expect("seen", meter.Seen);
            c.Expect("detected", meter.Detected);
            c.Expect("events", events);
        }

        static void StepCamera(Case c)
        {
            var tuning = new SecurityCameraTuning();
            c.Read("half_arc", ref tuning.HalfArc);
            c.Read("leg_seconds", ref tuning.LegSeconds);
            c.Read("rest_seconds", ref tuning.RestSeconds);
            c.Read("turn_rate", ref tuning.TurnRate);

            var camera = new SecurityCamera();
            c.Read("pan", ref camera.Pan);
            c.Read("rested", ref camera.Rested);
            c.Read("rising", ref camera.Rising);
            c.Read("tracking", ref camera.Tracking);
            c.Read("swept", ref camera.Swept);

            double? bearing = c.Numbers("bearing")?.Single();
            double dt = Number(c, "dt", 0);
            var events = SecurityCameraEvents.None;
            for (double left = Number(c, "repeat", 1); left > 0; left--) events |= camera.Step(tuning, dt, bearing);
            c.Expect("pan", camera.Pan);
            c.Expect("rested", camera.Rested);
            c.Expect("rising", camera.Rising);
            c.Expect("tracking", camera.Tracking);
            c.Expect("swept", camera.Swept.Low, camera.Swept.High);
            c.Expect("events", events);
        }

        static void AimCamera(Case c)
        {
            var camera = new SecurityCamera();
            c.Read("pan", ref camera.Pan);
            c.Read("swept", ref camera.Swept);
            var eye = new Eye();
            camera.Aim(ReadEye(c), eye);
            c.Expect("facing", new[] { eye.Facing.X, eye.Facing.Y, eye.Facing.Z }.Take(eye.Is2D ? 2 : 3).ToArray());
            c.Expect("sweep", eye.Sweep.Low, eye.Sweep.High);
        }

        static double Number(Case c, string key, double fallback) => c.Numbers(key)?.Single() ?? fallback;

        static Eye ReadEye(Case c)
        {
            double[] facing = c.Numbers("facing");
            var eye = new Eye { Facing = Case.ToVec(facing), Is2D = facing.Length == 2 };
            c.Read("position", ref eye.Position);
            c.Read("up", ref eye.Up);
            c.Read("sensitivity", ref eye.Sensitivity);
            c.Read("sweep", ref eye.Sweep);
            return eye;
        }

        static Vision ReadVision(Case c)
        {
            var vision = new Vision();
            vision.Zones = Array.ConvertAll(c.Rows("zones"), row => new Zone
            {
                HalfAngle = row[0],
                Range = row[1],
                Sensitivity = row[2],
                HasVerticalHalfAngle = row.Length > 3,
                VerticalHalfAngle = row.ElementAtOrDefault(3),
            });
            c.Read("range_margin", ref vision.RangeMargin);
            c.Read("angle_margin", ref vision.AngleMargin);
            c.Read("dark_sight_range", ref vision.DarkSightRange);
            c.Read("min_exposure", ref vision.MinExposure);
            c.Read("far_min_exposure", ref vision.FarMinExposure);
            c.ReadWord("body_test", ref vision.BodyTest);
            return vision;
        }

        static Target ReadTarget(Case c)
        {
            var target = new Target();
            c.Read("target", ref target.Position);
            c.Read("radius", ref target.Radius);
            c.Read("light", ref target.Light);
            c.Read("stance", ref target.Stance);
            c.Read("motion", ref target.Motion);
            c.Read("disguise", ref target.Disguise);
            target.Points = Array.ConvertAll(
                c.Rows("points"), row => new BodyPoint(Case.ToVec(row.Take(row.Length - 1).ToArray()), row.Last()));
            return target;
        }

        static void ReadCurve(Case c, string prefix, Curve curve)
        {
            c.ReadWord(prefix + "easing", ref curve.Easing);
            c.Read(prefix + "exponent", ref curve.Exponent);
            c.Read(prefix + "steps", ref curve.Steps);
            curve.Table = c.Numbers(prefix + "table") ?? curve.Table;
        }
    }
}
