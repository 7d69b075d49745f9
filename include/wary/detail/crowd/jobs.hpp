#pragma once

// How a frame hands work to the caller's job system. A job works on one observer or pair alone, and flags the
// few that need more. One thread then takes those in order of handle, so any split gives the same result.

#include <wary/detail/crowd/state.hpp>

#include <algorithm>
#include <cstring>

namespace wary::detail {

/// Calls a function object that outlives it. With it, a frame is compiled once for all job systems.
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

/// Runs `work(i)` in jobs, and then `follow_up(i)` in order for each that returned true.
template <class Work, class FollowUp>
void run_jobs(AnyJobs jobs, std::vector<std::uint8_t>& flags, std::size_t count, const Work& work,
              const FollowUp& follow_up) {
    flags.resize(count);
    const auto work_on = [&](std::size_t begin, std::size_t end) WARY_DETAIL_INLINE_ALL {
        const Work own = work;  // a copy, which the flags cannot alias
        std::uint8_t* const results = flags.data();
        for (auto i = static_cast<std::uint32_t>(begin); i < end; ++i) results[i] = own(i) ? 1 : 0;
    };
    jobs(count, AnyWork(&work_on));
    for (const std::uint8_t *at = flags.data(), *end = at + count; at != end; ++at) {
        at = static_cast<const std::uint8_t*>(std::memchr(at, 1, static_cast<std::size_t>(end - at)));
        if (at == nullptr) return;
        follow_up(static_cast<std::uint32_t>(at - flags.data()));
    }
}

/// The same for the indices of the pairs that are due, in order of observer and then of target.
template <class Vec, class Work, class FollowUp>
void run_on_due_pairs(CrowdState<Vec>& crowd, AnyJobs jobs, const Work& work, const FollowUp& follow_up) {
    static_assert(max_crowd_members <= 1U << 20U && max_crowd_pairs <= 1U << 22U);
    const Span<const std::uint32_t> due = crowd.pairs.due(detail::wide(crowd.planned_dt));
    const auto work_on = [&crowd, due, work](std::uint32_t i) {
        if (i + 6 < due.size()) {
            detail::prefetch(crowd.pairs[due[i + 6]]);
            detail::prefetch(crowd.observers[crowd.pairs[due[i + 3]].observer]);
        }
        return work(due[i]);
    };
    crowd.order.clear();
    detail::run_jobs(jobs, crowd.flags, due.size(), work_on, [&](std::uint32_t i) {
        crowd.order.push_back(crowd.pairs[due[i]].key() * max_crowd_pairs + due[i]);
    });
    std::sort(crowd.order.begin(), crowd.order.end());
    for (const std::uint64_t key : crowd.order) follow_up(static_cast<std::uint32_t>(key % max_crowd_pairs));
}

}  // namespace wary::detail
