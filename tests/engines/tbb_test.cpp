// A crowd's work split over oneTBB. CI runs this under ThreadSanitizer.

#include "support/heist.hpp"

#include "tbb_jobs.hpp"

#include <atomic>
#include <functional>
#include <thread>

namespace {

using Job = std::function<void(std::size_t, std::size_t)>;

std::atomic<int> ranges_on_workers{0};

/// oneTBB itself is not built for the sanitizer, which so cannot see it fork or join. Two atomics
/// state those edges and no others: one range is still not ordered before another.
struct TbbJobs {
    template <class Work>
    void operator()(std::size_t count, Work&& work) const {
        static std::atomic<const Job*> forked{nullptr};
        static std::atomic<int> joined{0};
        const Job job = [&, caller = std::this_thread::get_id()](std::size_t begin, std::size_t end) {
            work(begin, end);
            if (std::this_thread::get_id() != caller) {
                ranges_on_workers.fetch_add(1, std::memory_order_relaxed);
            }
        };
        forked.store(&job, std::memory_order_release);
        run_on_tbb(count, [](std::size_t begin, std::size_t end) {
            (*forked.load(std::memory_order_acquire))(begin, end);
            joined.fetch_add(1, std::memory_order_release);
        });
        static_cast<void>(joined.load(std::memory_order_acquire));
    }
};

template <class Jobs>
std::uint64_t hash_of_town(Jobs&& jobs) {
    Random random(13);
    const std::vector<Box<vec2>> walls = random_walls(random, 30, 60);
    Crowd<vec2> crowd(steady_senses(0.5f));
    std::array<TargetHandle, 40> targets{};
    for (int i = 0; i < 200; ++i) crowd.add_observer({{random.point<vec2>(60), random.point<vec2>(1)}});
    for (TargetHandle& target : targets) target = crowd.add_target(random.point<vec2>(60));

    Hash hash;
    for (int frame = 0; frame < 200; ++frame) {
        for (const TargetHandle target : targets) crowd.find(target)->position += random.point<vec2>(0.5f);
        hash.add_all(words(crowd.update(BoxQuery<vec2>(walls), 0.03f, jobs)));
    }
    hash.add_all(save(crowd));
    return hash.value;
}

}  // namespace

TEST_CASE("oneTBB gives the same results as one thread") {
    CHECK(hash_of_town(TbbJobs{}) == hash_of_town(OneThread{}));
    Heist alone;
    Heist split;
    while (alone.frame < 1000) REQUIRE(split.step(TbbJobs{}) == alone.step());
    CHECK(ranges_on_workers > 0);
}
