#pragma once

// Any job system as one type, so that a frame is compiled once for all of them.

#include <cstddef>

namespace wary::detail {

/// Refers to `work(begin, end)`.
class AnyWork {
public:
    template <class Work>
    explicit AnyWork(const Work* work) noexcept
        : work_(work), call_([](const void* any, std::size_t begin, std::size_t end) {
              (*static_cast<const Work*>(any))(begin, end);
          }) {}

    void operator()(std::size_t begin, std::size_t end) const { call_(work_, begin, end); }

private:
    const void* work_;
    void (*call_)(const void*, std::size_t, std::size_t);
};

/// Refers to `jobs(count, work)`, through a lambda that outlives it.
class AnyJobs {
public:
    template <class Run>
    explicit AnyJobs(const Run* run) noexcept
        : run_(run), call_([](const void* any, std::size_t count, AnyWork work) {
              (*static_cast<const Run*>(any))(count, work);
          }) {}

    template <class Work>
    void operator()(std::size_t count, const Work& work) const {
        call_(run_, count, AnyWork(&work));
    }

private:
    const void* run_;
    void (*call_)(const void*, std::size_t, AnyWork);
};

}  // namespace wary::detail
