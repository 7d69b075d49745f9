#pragma once

// The names of wary's types, for headers of yours that only pass them by reference or pointer.
// It includes neither GLM nor any other wary header.

#include <cstdint>

namespace wary {

using Id = std::uint64_t;
using Kind = std::uint8_t;

// clang-format off

// Tuning
struct Action;
class Angle;
struct AwarenessProfile;
struct CameraProfile;
struct Cone;
struct CrowdProfile;
struct Curve;
struct GuardProfile;
struct Hearing;
struct KindProfile;
struct MeleeProfile;
struct Reaction;
struct Senses;
struct SlotProfile;
struct ThreatProfile;
struct Vision;
struct Weapon;
struct Window;
struct Zone;

// State
template <class Vec> struct Awareness;
struct Camera;
template <class Vec> class Crowd;
template <class Vec> struct Guard;
template <class Vec> struct Melee;
template <class Vec> struct Memory;
struct SlotClaim;
struct Threat;

// Input
template <class Vec> struct Eye;
template <class Vec> struct Glimpse;
template <class Vec> struct GuardInput;
template <class Vec> struct Noise;
struct Notify;
template <class Vec> struct Observer;
template <class Vec> struct Situation;
template <class Vec> struct Stimulus;
template <class Vec> struct Target;
template <class Vec> struct VectorTraits;
template <class Vec> struct Waypoint;

// Rays
struct Hit;
template <class Vec> struct Ray;
struct RayAnswer;
template <class Vec> struct RayRequest;

// Results
struct AwarenessEvents;
template <class Vec> struct Command;
struct CrowdEvent;
struct Explanation;
struct GuardEvent;
template <class Vec> struct GuardStep;
template <class Vec> struct Lead;
template <class Vec> struct MeleeStep;
struct Problem;
struct Sighting;
struct ThreatEvents;

// Enums
enum class Alert : std::uint8_t;
enum class Audibility : std::uint8_t;
enum class BadInput : std::uint8_t;
enum class Blend : std::uint8_t;
enum class BodyTest : std::uint8_t;
enum class Cause : std::uint8_t;
enum class Discovery : std::uint8_t;
enum class Disregard : std::uint8_t;
enum class Easing : std::uint8_t;
enum class LoadError : std::uint8_t;
enum class Mark : std::uint8_t;
enum class Order : std::uint8_t;
enum class Phase : std::uint8_t;
enum class Progress : std::uint8_t;
enum class Role : std::uint8_t;
enum class Sense : std::uint8_t;
enum class Signal : std::uint8_t;
enum class Timing : std::uint8_t;
enum class Travel : std::uint8_t;
enum class Verdict : std::uint8_t;

// clang-format on

}  // namespace wary
