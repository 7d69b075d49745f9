using System;
using static Wary.Maths;

namespace Wary
{
    /// <summary>
    /// Answers the ray to one of a target's points: 0 if it is clear, 1 if it is blocked, a fraction for smoke or
    /// leaves, or null if the answer is not ready.
    /// </summary>
    public delegate double? RayTest(Vec from, Vec to, int point);

    /// <summary>Decides whether an eye sees a target, and how well.</summary>
    public static class Sight
    {
        /// <summary>
        /// Looks once. Rays are cast only for a target that is in view and not too faint. Pass
        /// <paramref name="wasSeen"/> to apply the vision's margins.
        /// </summary>
        public static Sighting Look(Eye eye, Vision vision, Target target, RayTest rayTest, bool wasSeen = false)
        {
            if (vision.Zones.Length > Vision.MaxZones)
                throw new ArgumentException("A vision has at most 4 zones.", nameof(vision));

            var sighting = new Sighting { Fresh = true };
            sighting.Verdict = Judge(eye, vision, target, rayTest, wasSeen, ref sighting);
            return sighting;
        }

        // The numbers are those of the specification's steps.
        static Verdict Judge(
            Eye eye, Vision vision, Target target, RayTest rayTest, bool wasSeen, ref Sighting sighting)
        {
            // 1. Check the geometry.
            sighting.BadInput = CheckGeometry(eye, vision, target);
            if (sighting.BadInput != BadInput.None) return Verdict.Invalid;

            // 2. Find the points in each zone.
            double rangeMargin = wasSeen ? vision.RangeMargin : 0;
            double angleMargin = wasSeen ? vision.AngleMargin : 0;
            var view = new View(eye, vision.Zones, target, rangeMargin, angleMargin);
            sighting.Distance = view.Distance;
            sighting.Zones = view.Entries;
            if (view.PointsInView == 0) return view.AnyInRange ? Verdict.OutOfView : Verdict.OutOfRange;

            // 3. Find the exposure in the open.
            sighting.BadInput = CheckFactors(eye, target);
            if (sighting.BadInput != BadInput.None) return Verdict.Invalid;
            sighting.Light = vision.ApparentLight(target.Light, view.Distance, rangeMargin);
            sighting.LightRaised = sighting.Light > target.Light;
            sighting.Stance = target.Stance;
            sighting.Motion = target.Motion;
            sighting.Disguise = target.Disguise;
            sighting.Sensitivity = eye.Sensitivity;
            sighting.Exposure = Amount(sighting.Light) * Amount(target.Stance) * Amount(target.Motion)
                * Amount(target.Disguise) * Amount(eye.Sensitivity);
            double minExposure = vision.MinExposureAt(view.Distance);
            if (sighting.Exposure <= minExposure) return Verdict.TooFaint;

            // 4. Cast the rays.
            int clearPoints;
            double? clarity = CastRays(eye, target, vision.BodyTest, rayTest, out clearPoints);
            if (clarity == null) return Verdict.Pending;

            // 5. Weigh the rays.
            sighting.Clarity = (clearPoints & view.PointsInView) != 0 ? clarity.Value : 0;
            sighting.ClarityMeasured = true;
            sighting.Exposure *= sighting.Clarity;
            if (sighting.Clarity == 0) return Verdict.Blocked;
            sighting.Zones = view.EntriesWith(clearPoints);
            return sighting.Exposure > minExposure ? Verdict.Seen : Verdict.TooFaint;
        }

        static BadInput CheckGeometry(Eye eye, Vision vision, Target target)
        {
            if (!eye.Position.IsFinite) return BadInput.EyePosition;
            if (!target.Position.IsFinite) return BadInput.TargetPosition;
            if (!IsFinite(target.Radius)) return BadInput.TargetRadius;
            if (!eye.Facing.IsFinite || eye.Facing.IsZero) return BadInput.EyeFacing;

            bool needsFrame = eye.Sweep.Low < 0 || eye.Sweep.High > 0;
            foreach (Zone zone in vision.Zones) needsFrame |= zone.HasVerticalHalfAngle;
            if (!eye.Is2D && needsFrame && !eye.HasFrame) return BadInput.EyeUp;

            return HasGoodPoints(target) ? BadInput.None : BadInput.TargetPoints;
        }

        static bool HasGoodPoints(Target target)
        {
            bool anyWeight = target.Points.Length == 0;
            foreach (BodyPoint point in target.Points)
            {
                if (!point.Offset.IsFinite || !IsFinite(point.Weight) || point.Weight < 0) return false;
                anyWeight |= point.Weight > 0;
            }
            return anyWeight && target.Points.Length <= Target.MaxPoints;
        }

        static BadInput CheckFactors(Eye eye, Target target)
        {
            if (!IsFinite(target.Light)) return BadInput.TargetLight;
            if (!IsFinite(target.Stance)) return BadInput.TargetStance;
            if (!IsFinite(target.Motion)) return BadInput.TargetMotion;
            if (!IsFinite(target.Disguise)) return BadInput.TargetDisguise;
            if (!IsFinite(eye.Sensitivity)) return BadInput.EyeSensitivity;
            return BadInput.None;
        }

        // Gives the clarity, or null if an answer is missing. It asks for every ray even then, so that a game can
        // queue them all at once. Bit i of clearPoints stands for point i.
        static double? CastRays(Eye eye, Target target, BodyTest bodyTest, RayTest rayTest, out int clearPoints)
        {
            clearPoints = 0;
            bool pending = false;
            double totalWeight = 0, clearWeight = 0, greatest = 0;
            for (int i = 0; i < target.PointCount; i++)
            {
                BodyPoint point = target.Point(i);
                if (point.Weight == 0) continue;

                Vec to = target.Position + point.Offset;
                double? answer = (to - eye.Position).IsZero ? 0 : rayTest(eye.Position, to, i);
                pending |= answer == null;
                double occlusion = answer ?? 1;
                double transmission = IsFinite(occlusion) ? 1 - Clamp(occlusion, 0, 1) : 0;

                if (transmission > 0) clearPoints |= 1 << i;
                totalWeight += point.Weight;
                clearWeight += point.Weight * transmission;
                greatest = Math.Max(greatest, transmission);
            }
            if (pending) return null;
            return bodyTest == BodyTest.Weighted ? clearWeight / totalWeight : greatest;
        }
    }
}
