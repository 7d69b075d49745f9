#pragma once

// How a frame hands work to the caller's job system. Any job system is held as one type, so that a frame is
// compiled once for all of them.

#include <wary/detail/crowd/state.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

namespace wary::detail {

/// Calls a function object that outlives it.
template <class... Arguments>
class FunctionRef {
public:
    template <class Function>
    explicit FunctionRef(const Function* function) noexcept
        : function_(function), call_([](const void* any, Arguments... arguments) {
              (*static_cast<const Function*>(any))(arguments...);
          }) {}

    void operator()(Arguments... arguments) const { call_(function_, arguments...); }

private:
    const void* function_;
    void (*call_)(const void*, Arguments...);
};

using AnyWork = FunctionRef<std::size_t, std::size_t>;
using AnyJobs = FunctionRef<std::size_t, AnyWork>;

/// Starts loading an object that will be needed soon. A big crowd does not fit in the processor's cache.
inline void prefetch([[maybe_unused]] const void* object, [[maybe_unused]] std::size_t bytes) noexcept {
#ifdef __GNUC__
    for (std::size_t at = 0; at < bytes; at += 64) __builtin_prefetch(static_cast<const char*>(object) + at);
#endif
}

/// Sets flag i to `work(i)`.
template <class Work>
void run_jobs(AnyJobs jobs, std::vector<std::uint8_t>& flags, std::size_t count, const Work& work) {
    flags.resize(count);
    const auto work_on = [results = flags.data(), &work](std::size_t begin, std::size_t end)
                             WARY_DETAIL_INLINE_ALL {
                                 for (std::size_t i = begin; i < end; ++i) results[i] = work(i) ? 1 : 0;
                             };
    jobs(count, AnyWork(&work_on));
}

template <class Visit>
void for_each_flag(const std::vector<std::uint8_t>& flags, Visit&& visit) {
    for (const std::uint8_t *at = flags.data(), *end = at + flags.size(); at != end; ++at) {
        at = static_cast<const std::uint8_t*>(std::memchr(at, 1, static_cast<std::size_t>(end - at)));
        if (at == nullptr) return;
        visit(static_cast<std::uint32_t>(at - flags.data()));
    }
}

/// Runs `work(pair's index)` on some pairs, and lists in order those for which it returns true.
template <class Vec, class Work>
void run_on_pairs(CrowdState<Vec>& crowd, AnyJobs jobs, Span<const std::uint32_t> due, const Work& work) {
    detail::run_jobs(jobs, crowd.flags, due.size(), [&crowd, due, &work](std::size_t i) {
        if (i + 6 < due.size()) {
            detail::prefetch(&crowd.pairs[due[i + 6]], sizeof(Pair<Vec>) - sizeof(Walls<Vec>::offsets));
            detail::prefetch(&crowd.observers[crowd.pairs[due[i + 3]].observer], sizeof(ObserverRecord<Vec>));
        }
        return work(due[i]);
    });
    crowd.flagged.clear();
    detail::for_each_flag(
        crowd.flags, [&](std::uint32_t i) { crowd.flagged.push_back({crowd.pairs[due[i]].key(), due[i]}); });
    std::sort(crowd.flagged.begin(), crowd.flagged.end());
}

}  // namespace wary::detail
