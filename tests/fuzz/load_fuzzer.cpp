// Whatever bytes load must also run, and save again to something that loads. With WARY_FUZZ_SEEDS set to a
// folder, whatever loads is also written there in the newest format.

// An eye that was loaded may lack its up, which a debug build would report over and over.
#define WARY_REPORT_TUNING(problem) static_cast<void>(problem)

#include <wary/save.hpp>
#include <wary/wary.hpp>

#include <cstdlib>
#include <fstream>
#include <string>

namespace {

using Bytes = wary::Span<const std::uint8_t>;

void require(bool condition) {
    if (!condition) std::abort();
}

void keep_as_seed(Bytes bytes) {
    static const char* const folder = std::getenv("WARY_FUZZ_SEEDS");
    static int count = 0;
    if (folder == nullptr) return;
    std::ofstream file(std::string(folder) + "/seed_" + std::to_string(count++), std::ios::binary);
    for (const std::uint8_t byte : bytes) file.put(static_cast<char>(byte));
    require(file.good());
}

template <class State, class Run>
void try_as(State state, Bytes bytes, Run&& run) {
    const auto before = wary::save(state);
    if (wary::load(state, bytes)) {
        require(wary::save(state) == before);
        return;
    }
    keep_as_seed(wary::save(state));
    run(state);
    keep_as_seed(wary::save(state));
    require(!wary::load(state, wary::save(state)));
}

/// With the tuning ids that the fixtures use.
template <class Vec>
wary::Crowd<Vec> empty_crowd() {
    wary::Crowd<Vec> crowd;
    for (const wary::TuningId id : {0U, 9U, 10U, 11U, 12U, 13U}) {
        crowd.set_senses(id, {wary::Cone{wary::degrees(60), 20}});
    }
    return crowd;
}

template <class Vec>
void play(wary::Crowd<Vec>& crowd) {
    const wary::TargetHandle newcomer = crowd.add_target(Vec(1));
    for (const auto& request : crowd.last_rays()) crowd.answer(request.ticket, false);
    for (const float dt : {0.02f, 0.5f, 20.f}) {
        for (const wary::CrowdEvent& event : crowd.update([](Vec, Vec to) { return to.x < 0; }, dt)) {
            require(crowd.explain(event.observer, newcomer).rate >= 0 && crowd.lead(event.observer).age >= 0);
            crowd.apply(event.observer, wary::Melee<Vec>{});
        }
    }
    // It is left in mid frame, with rays out for sight and for sound.
    crowd.make_noise({Vec(3), 1e4f});
    for (const auto& request : crowd.plan(1)) {
        if (request.ticket % 2 == 0) crowd.answer(request.ticket, 0.5f);
    }
}

template <class Vec>
void try_everything(Bytes bytes) {
    using wary::advance;
    try_as(wary::Threat{}, bytes,
           [](auto& state) { state = advance(state, {}, wary::seen_at(5, 10), 0.1f).state; });
    try_as(wary::Camera{}, bytes, [](auto& state) { state = advance(state, {}, 0.1f).state; });
    try_as(wary::Awareness<Vec>{}, bytes, [](auto& state) { state = advance(state, {}, {}, 0.1f).state; });
    try_as(wary::Melee<Vec>{}, bytes, [](auto& state) { state = advance(state, {}, {}, {}, 0.1f).state; });
    try_as(wary::Guard<Vec>{}, bytes, [](auto& state) {
        const wary::Target<Vec> thief[] = {{Vec(1), 7}};
        const auto clear = [](Vec, Vec) { return false; };
        state =
            advance(state, wary::GuardProfile::recommended(), {{Vec(0), Vec(1)}, thief}, clear, 0.1f).state;
    });
    try_as(wary::SlotClaim{}, bytes, [](auto& state) { wary::share_slots({&state, 1}, {}, 0.1f); });
    try_as(empty_crowd<Vec>(), bytes, play<Vec>);

    wary::Crowd<Vec> crowd = empty_crowd<Vec>();
    for (const wary::Id id : {0U, 1U, 7U}) crowd.add_target({Vec(2), id});
    const wary::Arrival arrival = wary::load_observer(crowd, bytes);
    if (arrival.error) return;
    keep_as_seed(wary::save_observer(crowd, arrival.observer));
    play(crowd);
    require(!wary::load_observer(crowd, wary::save_observer(crowd, arrival.observer)).error);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const auto hurt = wary::apply(wary::Guard<glm::vec3>{}, {}, wary::damage_from(glm::vec3(1), 7));
    keep_as_seed(wary::save(hurt.state));  // The older formats have no guard to start from.
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try_everything<glm::vec3>({data, size});
    if (size < 16) return 0;
    // Again with the envelope mended, or hardly any mutation would get past the checksum.
    const auto version =
        static_cast<std::uint16_t>(1 + (data[4] + wary::save_version - 1) % wary::save_version);
    const std::uint8_t vector = data[7];
    const auto mended = wary::detail::seal({data[6], vector}, version, {data + 12, size - 16});
    switch (vector) {
        case 0x24: try_everything<glm::vec2>(mended); break;
        case 0x28: try_everything<glm::dvec2>(mended); break;
        case 0x38: try_everything<glm::dvec3>(mended); break;
        default: try_everything<glm::vec3>(mended);
    }
    return 0;
}
