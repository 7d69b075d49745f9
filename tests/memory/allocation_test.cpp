// A program of its own, because it replaces the global allocator to count.

#include "support/crowd.hpp"

#include <cstdlib>
#include <new>

namespace {
std::size_t allocations = 0;
}  // namespace

// NOLINTBEGIN(*-no-malloc)
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size + 1);
}
void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (memory == nullptr) std::abort();
    return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
// NOLINTEND(*-no-malloc)

TEST_CASE("a warm crowd does not allocate") {
    CrowdProfile profile;
    profile.ray_budget = GENERATE(0U, 40U);
    Senses senses = steady_senses(1);
    senses.awareness.memory_seconds = senses.awareness.alarm_seconds = 2;
    Crowd<vec2> crowd(senses, profile);
    Random scenery(14);
    const std::vector<Box<vec2>> walls = random_walls(scenery, 20, 80);
    for (int i = 0; i < 100; ++i) crowd.add_observer({{scenery.point<vec2>(80), scenery.point<vec2>(1)}});

    std::size_t events = 0;
    const auto allocations_with = [&](std::uint32_t thief_count) {
        const std::size_t before = allocations;
        Random random(thief_count);
        std::array<TargetHandle, 40> thieves{};
        for (int frame = 0; frame < 600; ++frame) {
            TargetHandle& replaced = thieves[random.below(thief_count)];
            crowd.remove(replaced);
            replaced = crowd.add_target(random.point<vec2>(80));
            for (const TargetHandle thief : thieves) {
                if (Target<vec2>* target = crowd.find(thief)) target->position += random.point<vec2>(1);
            }
            if (random.one_in(10)) crowd.make_noise({random.point<vec2>(80), 20});
            events += crowd.update(BoxQuery<vec2>(walls), 0.05f).size();
        }
        for (const TargetHandle thief : thieves) crowd.remove(thief);
        crowd.update(open_air, 0.05f);
        return allocations - before;
    };
    CHECK(allocations_with(40) > 0);
    CHECK(allocations_with(20) == 0);
    CHECK(events > 1000);
}
