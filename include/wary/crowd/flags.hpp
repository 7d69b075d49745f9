#pragma once

#include <wary/core/config.hpp>
#include <wary/core/maths.hpp>
#include <wary/crowd/memory.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace wary::detail {

/// The shape of every stage of a frame: the caller's jobs work on many items, each on its own, and
/// flag the few that need more. Those are then visited on one thread, so any split gives one result.
class Flags {
public:
    /// Sets flag i to `work(i)`, a byte.
    template <class Jobs, class Work>
    void fill(std::size_t count, Jobs& jobs, Work&& work) {
        flags_.resize((count + block - 1) / block * block);
        std::uint8_t* const flags = flags_.data();
        for (std::size_t i = count; i < flags_.size(); ++i) flags[i] = 0;
        jobs(count, [flags, &work](std::size_t begin, std::size_t end) WARY_DETAIL_INLINE_ALL {
            for (std::size_t i = begin; i < end; ++i) flags[i] = static_cast<std::uint8_t>(work(i));
        });
    }

    /// Calls `visit(i, flag)` for each flag that is set, the last first.
    template <class Visit>
    void visit(Visit&& visit) {
        // They are listed first, without a branch for each: which are set is as good as random.
        if (set_.size() <= flags_.size()) set_.resize(flags_.size() + 1);
        std::uint32_t* const first = set_.data();
        std::uint32_t* end = first;
        for (std::uint32_t begin = 0; begin < flags_.size(); begin += block) {
            const std::uint8_t* const flags = &flags_[begin];
            std::uint64_t any = 0;
            std::memcpy(&any, flags, block);
            if (any == 0) continue;
            for (std::uint32_t i = 0; i < block; ++i) {
                *end = begin + i;
                end += flags[i] != 0 ? 1 : 0;
            }
        }
        for (; end != first; --end) visit(std::size_t{end[-1]}, flags_[end[-1]]);
    }

    [[nodiscard]] std::size_t bytes() const noexcept { return heap_bytes(flags_, set_); }

private:
    static constexpr std::uint32_t block = sizeof(std::uint64_t);

    std::vector<std::uint8_t> flags_;
    std::vector<std::uint32_t> set_;
};

}  // namespace wary::detail
