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
    void visit(Visit&& visit) const {
        for (std::size_t end = flags_.size(); end > 0; end -= block) {
            std::uint64_t any = 0;
            std::memcpy(&any, &flags_[end - block], block);
            for (std::size_t i = end; any != 0 && i-- > end - block;) {
                if (flags_[i] != 0) visit(i, flags_[i]);
            }
        }
    }

    [[nodiscard]] std::size_t bytes() const noexcept { return heap_bytes(flags_); }

private:
    static constexpr std::size_t block = sizeof(std::uint64_t);

    std::vector<std::uint8_t> flags_;
};

}  // namespace wary::detail
