#pragma once

// One observer and one target who is in his view or in his memory.

#include <wary/detail/crowd/members.hpp>
#include <wary/detail/sight/look.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace wary::detail {

enum class Answers : std::uint8_t {
    out_of_view = 0,  ///< none are needed
    awaited = 1,      ///< the first have not all come
    known = 2,
    expired = 3,  ///< the next are too late, so the target counts as unseen
};

/// What a pair knows of the walls between its two members, and the rays that it wants.
template <class Vec>
struct Walls {
    Answers answers = Answers::out_of_view;
    PointMask points = 0;  ///< all that need a ray
    PointMask wanted = 0;  ///< due, and not handed out yet
    PointMask out = 0;     ///< handed out, and not answered yet
    PointMask clear = 0;   ///< that let any light through
    std::uint8_t next_point = 0;
    bool urgent = false;   ///< the target could be detected now
    bool fresh = false;    ///< a ray has come back clear since the last step
    bool changed = false;  ///< an answer has changed since the last step
    bool probing = false;  ///< the last rays stand for the whole body, if they agree with the rest
    std::uint32_t frames_waited = 0;
    float seconds_waited = 0;  ///< for the next answer
    std::array<float, max_body_points> transmissions{};

    // Of the last rays that were handed out:
    float age = 0;
    float drift = 0;  ///< how far the meter could have moved since
    float gap = 0;    ///< seconds from the rays before them, in which a change must have come
    Vec eye{0};
    Vec position{0};
    Vec velocity{0};
    Ticket first_ticket = 0;
    std::array<Vec, max_body_points> offsets{};  ///< of each body point, at its own last ray
};

/// Where the last clear ray found the target. Between rays, memory follows his live position.
template <class Vec>
struct Confirmed {
    bool is_behind = false;  ///< memory has moved on from here, and may have to come back
    double age = 0;
    Vec position{0};
    Vec velocity{0};
    Vec offset{0};     ///< of the body point that the ray went to
    Vec seen_from{0};  ///< where the eye was when memory last moved
};

template <class Vec>
struct Pair {
    std::uint32_t observer = 0;  ///< his handle's index
    TargetHandle target{};       ///< nobody, for stimuli that had no maker
    float disguise = 1;
    float sound_disguise = 1;
    Id target_id = no_id;
    Verdict verdict = Verdict::out_of_view;  ///< of the last look
    AwarenessEvents events{};                ///< that are not queued yet
    float open_rate = 0;                     ///< how fast the meter could move, whatever a ray would say
    float last_rate = 0;                     ///< `rate` at the last step
    float last_rest = 0;                     ///< seconds between that step and this frame, if he was seen
    double rate = 0;                         ///< levels a second, while seen
    double stepped_at = 0;                   ///< the time of all that follows, on the clock of `Pairs`
    Awareness<Vec> awareness{};
    Confirmed<Vec> confirmed{};
    Walls<Vec> walls{};

    /// Orders pairs by observer, then by target.
    [[nodiscard]] std::uint64_t key() const noexcept { return std::uint64_t{observer} << 32U | target.index; }
    [[nodiscard]] bool is_in_view() const noexcept { return walls.answers != Answers::out_of_view; }
    [[nodiscard]] bool is_waiting() const noexcept { return (walls.wanted | walls.out) != 0; }
};

/// Whether nothing would be lost by erasing it.
template <class Vec>
[[nodiscard]] bool is_blank(const Pair<Vec>& pair) noexcept {
    return !pair.is_in_view() && pair.disguise == 1 && pair.sound_disguise == 1 &&
           detail::is_blank(pair.awareness);
}

/// The awareness, with no position in it that a ray has not found.
template <class Vec>
[[nodiscard]] Awareness<Vec> confirmed_awareness(const Pair<Vec>& pair) noexcept {
    Awareness<Vec> awareness = pair.awareness;
    if (pair.confirmed.is_behind) {
        awareness.memory.position = pair.confirmed.position;
        awareness.memory.velocity = pair.confirmed.velocity;
        awareness.memory.age = pair.confirmed.age;
    }
    return awareness;
}

/// Takes memory back to where the last clear ray found the target. Between a plan and its step, that ray's
/// age is `ahead` of the awareness.
template <class Vec>
void rewind_memory(Pair<Vec>& pair, double ahead) noexcept {
    pair.confirmed.age = detail::greater(pair.confirmed.age - ahead, 0.0);
    pair.awareness = detail::confirmed_awareness(pair);
    pair.confirmed.is_behind = false;
}

}  // namespace wary::detail
