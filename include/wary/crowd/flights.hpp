#pragma once

// Rays that have been handed out, and their answers.

#include <wary/crowd/index_map.hpp>
#include <wary/crowd/pair.hpp>
#include <wary/hearing/hearing.hpp>
#include <wary/sight/look.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace wary::detail {

/// The rays of one pair's look, or the one ray of a sound on its way to an ear.
template <class Vec>
struct Flight {
    ObserverHandle observer{};
    TargetHandle target{};  ///< or the sound's maker
    bool is_sound = false;
    Noise<Vec> noise{};
    Shot<Vec> shot{};
    Coverage coverage{};
    Ticket ticket = 0;                                ///< of the first ray; the others follow it
    std::uint32_t frames = 0;                         ///< spent out, or waiting to go out
    float age = 0;                                    ///< seconds since the shot
    std::uint32_t pair_hint = 0;                      ///< where the pair was; it may have moved
    std::array<float, max_body_points> occlusions{};  ///< negative until answered

    [[nodiscard]] bool is_answered() const noexcept {
        return std::all_of(occlusions.begin(), occlusions.end(),
                           [](float occlusion) { return occlusion >= 0; });
    }
};

template <class Vec>
struct Flights {
    std::vector<Flight<Vec>> out;  ///< by ticket
    Ticket next_ticket = max_body_points;
    bool orphaned = false;  ///< after a load, nobody may be left to answer them

    /// Sends the last flight of `out`, whose coverage has a weight for each ray. Returns its first ticket.
    Ticket launch_last() noexcept {
        Flight<Vec>& flight = out.back();
        flight.ticket = next_ticket;
        next_ticket += max_body_points;
        flight.frames = 0;
        for (std::size_t i = 0; i < flight.coverage.weights.size(); ++i) flight.occlusions[i] = -1;
        return flight.ticket;
    }

    /// The index of the flight whose first ticket this is, or `no_index`.
    [[nodiscard]] std::uint32_t find(Ticket ticket) const noexcept {
        // With no gap in the tickets after it, a flight's place follows from its own.
        const auto from_end = lesser<Ticket>((next_ticket - ticket) / max_body_points, out.size());
        auto flight = out.end() - static_cast<std::ptrdiff_t>(from_end);
        if (flight != out.end() && flight->ticket != ticket) {
            flight = std::partition_point(
                flight, out.end(), [ticket](const Flight<Vec>& other) { return other.ticket < ticket; });
        }
        return flight != out.end() && flight->ticket == ticket
                   ? static_cast<std::uint32_t>(flight - out.begin())
                   : no_index;
    }

    bool answer(Ticket ticket, float occlusion) noexcept {
        const auto ray = static_cast<std::uint32_t>(ticket % max_body_points);
        const std::uint32_t index = find(ticket - ray);
        if (index == no_index || out[index].occlusions[ray] >= 0) return false;
        out[index].occlusions[ray] = occlusion;
        return true;
    }

    /// Removes each flight for which `settle` returns true, in order of ticket.
    template <class Settle>
    void land(Settle&& settle) {
        std::size_t kept = 0;
        for (Flight<Vec>& flight : out) {
            if (!settle(flight)) out[kept++] = flight;
        }
        out.resize(kept);
    }
};

}  // namespace wary::detail
