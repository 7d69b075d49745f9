using System;
using static Wary.Maths;

namespace Wary
{
    /// <summary>Whether the curve blends the far and close rates, or the far and close times.</summary>
    public enum MeterBlend { Rates, Times }

    /// <summary>What happened in a meter's step.</summary>
    [Flags]
    public enum MeterEvents { None = 0, SightGained = 1, Detected = 2, SightLost = 4, CompletelyLost = 8 }

    /// <summary>How fast a meter fills and drains. No number may be negative.</summary>
    [Serializable]
    public sealed class MeterTuning
    {
        /// <summary>The time to fill at the end of a zone's range. It counts as at least a millisecond.</summary>
        public double FarSeconds = 20;

        /// <summary>The time to fill within reach. It counts as from a millisecond to the far time.</summary>
        public double CloseSeconds = 0.1;

        /// <summary>The time for a full meter to empty.</summary>
        public double DrainSeconds = 5;

        /// <summary>The time out of sight before draining begins.</summary>
        public double DrainDelaySeconds;

        /// <summary>The distance within which the meter fills fastest.</summary>
        public double Reach;

        /// <summary>Shapes the change from far (0) to close (1).</summary>
        public Curve Curve = new Curve { Easing = EasingKind.ExpoIn };

        public MeterBlend Blend;

        /// <summary>How fast a sighting fills a meter, in levels a second.</summary>
        public double RateOf(Sighting sighting)
        {
            double distance = sighting.Distance;
            if (sighting.Verdict != Verdict.Seen || !IsFinite(distance) || distance < 0) return 0;

            double far = Math.Max(FarSeconds, 0.001);
            double close = Clamp(CloseSeconds, 0.001, far);
            double greatest = 0;
            for (int z = 0; z < Vision.MaxZones; z++)
            {
                ZoneEntry zone = sighting.Zones[z];
                if (!IsFinite(zone.Range) || Amount(zone.Sensitivity) == 0) continue;

                double proximity = distance <= Reach ? 1
                    : distance >= zone.Range ? 0
                    : (zone.Range - distance) / (zone.Range - Reach);
                double eased = Curve.Ease(proximity);
                double rate = Blend == MeterBlend.Rates
                    ? Lerp(1 / far, 1 / close, eased)
                    : 1 / Lerp(far, close, eased);
                greatest = Math.Max(greatest, zone.Sensitivity * rate);
            }
            return Amount(sighting.Exposure) * greatest;
        }
    }

    /// <summary>How near one observer is to detecting one target.</summary>
    [Serializable]
    public sealed class Meter
    {
        // Where the level waits for a fresh ray.
        const double AlmostFull = 1 - 1.0 / (1 << 24);

        /// <summary>In 0..1.</summary>
        public double Level;

        public double UnseenSeconds;

        /// <summary>Whether the last step filled the meter.</summary>
        public bool Seen;

        /// <summary>Set when the meter is full, and cleared only when it has drained to 0.</summary>
        public bool Detected;

        public bool IsEmpty => Level == 0 && !Seen && !Detected;

        /// <summary>The seconds until detection if the sighting stays as it is. It may be infinity.</summary>
        public double TimeToDetect(MeterTuning tuning, Sighting sighting)
        {
            if (Detected) return 0;
            double rate = tuning.RateOf(sighting);
            return rate > 0 ? (1 - Level) / rate : double.PositiveInfinity;
        }

        /// <summary>Fills or drains for dt seconds. A pending sighting or a bad dt changes nothing.</summary>
        public MeterEvents Step(MeterTuning tuning, Sighting sighting, double dt)
        {
            if (Amount(dt) == 0 || sighting.Verdict == Verdict.Pending) return MeterEvents.None;
            double rate = tuning.RateOf(sighting);
            return rate > 0 ? Fill(rate * dt, sighting.Fresh) : Drain(tuning, dt);
        }

        MeterEvents Fill(double gain, bool fresh)
        {
            MeterEvents events = Seen ? MeterEvents.None : MeterEvents.SightGained;
            Seen = true;
            UnseenSeconds = 0;
            Level = Math.Min(Level + gain, fresh || Detected ? 1 : AlmostFull);
            if (Level < 1 || Detected) return events;

            Detected = true;
            return events | MeterEvents.Detected;
        }

        MeterEvents Drain(MeterTuning tuning, double dt)
        {
            UnseenSeconds += dt;
            if (IsEmpty) return MeterEvents.None;

            MeterEvents events = Seen ? MeterEvents.SightLost : MeterEvents.None;
            Seen = false;
            double seconds = Math.Min(dt, UnseenSeconds - tuning.DrainDelaySeconds);
            if (seconds <= 0) return events;

            if (seconds >= Level * tuning.DrainSeconds)
            {
                Level = 0;
                Detected = false;
                return events | MeterEvents.CompletelyLost;
            }
            Level -= seconds / tuning.DrainSeconds;
            return events;
        }
    }
}
