using System;

namespace Wary
{
    /// <summary>How a look ended. A look never gives Ignored; a meter takes it as not seen.</summary>
    public enum Verdict { Invalid, OutOfRange, OutOfView, TooFaint, Pending, Blocked, Seen, Ignored }

    /// <summary>What made a look invalid.</summary>
    public enum BadInput
    {
        None, EyePosition, EyeFacing, EyeUp, EyeSensitivity,
        TargetPosition, TargetRadius, TargetPoints, TargetLight, TargetStance, TargetMotion, TargetDisguise,
    }

    /// <summary>What one zone adds to a sighting. Both numbers are 0 if the target is not in it.</summary>
    public struct ZoneEntry
    {
        public readonly double Range, Sensitivity;

        public ZoneEntry(double range, double sensitivity)
        {
            Range = range;
            Sensitivity = sensitivity;
        }
    }

    /// <summary>An entry for each of four zones, held without an array so that a look allocates nothing.</summary>
    public struct ZoneEntries
    {
        ZoneEntry first, second, third, fourth;

        public ZoneEntry this[int zone]
        {
            get
            {
                switch (zone)
                {
                    case 0: return first;
                    case 1: return second;
                    case 2: return third;
                    case 3: return fourth;
                    default: throw new ArgumentOutOfRangeException(nameof(zone));
                }
            }
            set
            {
                switch (zone)
                {
                    case 0: first = value; break;
                    case 1: second = value; break;
                    case 2: third = value; break;
                    case 3: fourth = value; break;
                    default: throw new ArgumentOutOfRangeException(nameof(zone));
                }
            }
        }
    }

    /// <summary>The result of a look. Whatever the look did not get as far as is 0 or false.</summary>
    public struct Sighting
    {
        public Verdict Verdict;
        public BadInput BadInput;

        /// <summary>From the eye to the nearest part of the target.</summary>
        public double Distance;

        /// <summary>The product of the factors that were measured.</summary>
        public double Exposure;

        /// <summary>The factors of the exposure.</summary>
        public double Light, Stance, Motion, Disguise, Sensitivity, Clarity;

        public bool ClarityMeasured;

        /// <summary>Whether dark sight raised the light.</summary>
        public bool LightRaised;

        public ZoneEntries Zones;

        /// <summary>
        /// A look sets this. Clear it if the rays were old: the meter then stops just short of detection.
        /// </summary>
        public bool Fresh;
    }
}
