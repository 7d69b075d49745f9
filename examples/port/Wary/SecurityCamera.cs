using System;
using static Wary.Maths;

namespace Wary
{
    /// <summary>What happened in a camera's step.</summary>
    [Flags]
    public enum SecurityCameraEvents { None = 0, TrackingBegan = 1, TrackingEnded = 2 }

    /// <summary>How a camera moves. No number may be negative.</summary>
    [Serializable]
    public sealed class SecurityCameraTuning
    {
        /// <summary>The greatest pan to each side, in degrees. At 180 the camera can track all the way round.</summary>
        public double HalfArc = 30;

        /// <summary>The time to swing from one end to the other. Above 0.</summary>
        public double LegSeconds = 1.5;

        /// <summary>The wait at each end.</summary>
        public double RestSeconds = 1.5;

        /// <summary>The top speed while tracking or returning to the arc, in degrees a second.</summary>
        public double TurnRate = 60;
    }

    /// <summary>A camera that swings from side to side, or tracks a target.</summary>
    [Serializable]
    public sealed class SecurityCamera
    {
        /// <summary>The turn from the mount's facing, in degrees.</summary>
        public double Pan;

        /// <summary>The seconds spent at the present end.</summary>
        public double Rested;

        /// <summary>Whether it is making for the positive end, or resting there.</summary>
        public bool Rising = true;

        public bool Tracking;

        /// <summary>The least and the greatest pan of the last step, less the pan at its end.</summary>
        public Sweep Swept;

        /// <summary>
        /// Moves for dt seconds. It tracks if given a finite bearing from the mount (see <see cref="Eye.BearingOf"/>),
        /// and otherwise swings. A bad dt changes nothing.
        /// </summary>
        public SecurityCameraEvents Step(SecurityCameraTuning tuning, double dt, double? bearing = null)
        {
            if (Amount(dt) == 0) return SecurityCameraEvents.None;

            bool wasTracking = Tracking;
            Tracking = bearing.HasValue && IsFinite(bearing.Value);
            Swept = new Sweep(0, 0);
            if (Tracking) Track(tuning, bearing.Value, dt);
            else Swing(tuning, ReturnToArc(tuning, dt));

            if (Tracking == wasTracking) return SecurityCameraEvents.None;
            return Tracking ? SecurityCameraEvents.TrackingBegan : SecurityCameraEvents.TrackingEnded;
        }

        /// <summary>
        /// Sets <paramref name="eye"/> to the mount, turned by the pan. The two must be different objects.
        /// </summary>
        public void Aim(Eye mount, Eye eye)
        {
            eye.Position = mount.Position;
            eye.Facing = Pan != 0 && mount.HasFrame ? mount.Rotate(mount.Facing.Unit, Pan) : mount.Facing;
            eye.Up = mount.Up;
            eye.Is2D = mount.Is2D;
            eye.Sensitivity = mount.Sensitivity;

            // A sweep needs the frame that the mount lacks, so a look then names the bad input.
            eye.Sweep = Pan == 0 || mount.HasFrame ? Swept : new Sweep(Swept.Low, 1);
        }

        void TurnTo(double pan)
        {
            double turn = pan - Pan;
            Swept = new Sweep(Math.Min(Swept.Low - turn, 0), Math.Max(Swept.High - turn, 0));
            Pan = pan;
        }

        void Track(SecurityCameraTuning tuning, double bearing, double dt)
        {
            double arc = tuning.HalfArc;
            double goal = arc < 180 ? Clamp(Wrap(bearing), -arc, arc) : Pan + Wrap(bearing - Pan);
            TurnTo(Clamp(goal, Pan - tuning.TurnRate * dt, Pan + tuning.TurnRate * dt));
            Pan = Wrap(Pan);
            Rested = 0;
        }

        // Gives the time that is left for swinging.
        double ReturnToArc(SecurityCameraTuning tuning, double dt)
        {
            double excess = Math.Abs(Pan) - tuning.HalfArc;
            if (excess <= 0) return dt;

            double speed = tuning.TurnRate > 0 ? tuning.TurnRate : 2 * tuning.HalfArc / tuning.LegSeconds;
            Rising = Pan < 0;
            Rested = 0;
            TurnTo(Math.Sign(Pan) * (tuning.HalfArc + Math.Max(excess - speed * dt, 0)));
            return speed * dt > excess ? dt - excess / speed : 0;
        }

        void Swing(SecurityCameraTuning tuning, double dt)
        {
            double arc = tuning.HalfArc;
            if (arc == 0 || dt == 0) return;

            double leg = tuning.LegSeconds;
            double halfCycle = leg + tuning.RestSeconds;
            double speed = 2 * arc / leg;
            double side = Rising ? 1 : -1;

            // The time since this leg began.
            double time = side * Pan < arc ? (side * Pan + arc) / speed : Math.Min(leg + Rested, halfCycle);
            time += dt;

            if (time >= halfCycle) TurnTo(side * arc);
            if (time >= 2 * halfCycle) TurnTo(-side * arc);
            time %= 2 * halfCycle;
            if (time >= halfCycle)
            {
                time -= halfCycle;
                side = -side;
            }
            Rising = side > 0;
            TurnTo(side * Math.Min(speed * time - arc, arc));
            Rested = Math.Max(time - leg, 0);
        }
    }
}
