// Whatever bytes load must also run, and save again to something that loads.

#include <wary/save.hpp>
#include <wary/wary.hpp>

#include <cstdlib>

namespace {

using Vec = glm::vec3;
using Bytes = wary::Span<const std::uint8_t>;

void require(bool condition) {
    if (!condition) std::abort();
}

template <class State, class Run>
void try_as(State state, Bytes bytes, Run&& run) {
    const auto before = wary::save(state);
    if (wary::load(state, bytes)) {
        require(wary::save(state) == before);
        return;
    }
    run(state);
    require(!wary::load(state, wary::save(state)));
}

wary::Crowd<Vec> empty_crowd() {
    wary::Crowd<Vec> crowd;
    for (const wary::TuningId id : {0U, 10U, 11U, 12U, 13U}) {
        crowd.set_senses(id, {wary::Cone{wary::degrees(60), 20}});
    }
    return crowd;
}

void play(wary::Crowd<Vec>& crowd) {
    const wary::TargetHandle newcomer = crowd.add_target(Vec(1));
    for (const auto& request : crowd.last_rays()) crowd.answer(request.ticket, false);
    for (const float dt : {0.02f, 0.5f, 20.f}) {
        for (const wary::CrowdEvent& event : crowd.update([](Vec, Vec to) { return to.x < 0; }, dt)) {
            require(crowd.explain(event.observer, newcomer).rate >= 0 && crowd.lead(event.observer).age >= 0);
        }
    }
}

void try_everything(Bytes bytes) {
    using wary::advance;
    try_as(wary::Threat{}, bytes,
           [](auto& state) { state = advance(state, {}, wary::seen_at(5, 10), 0.1f).state; });
    try_as(wary::Camera{}, bytes, [](auto& state) { state = advance(state, {}, 0.1f).state; });
    try_as(wary::Awareness<Vec>{}, bytes, [](auto& state) { state = advance(state, {}, {}, 0.1f).state; });
    try_as(wary::Melee<Vec>{}, bytes, [](auto& state) { state = advance(state, {}, {}, {}, 0.1f).state; });
    try_as(wary::SlotClaim{}, bytes, [](auto& state) { wary::share_slots({&state, 1}, {}, 0.1f); });
    try_as(empty_crowd(), bytes, play);

    wary::Crowd<Vec> crowd = empty_crowd();
    crowd.add_target({Vec(2), 7});
    if (!wary::load_observer(crowd, bytes).error) play(crowd);
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try_everything({data, size});
    if (size < 16) return 0;
    // Again with the envelope mended, or hardly any mutation would get past the checksum.
    try_everything(
        wary::detail::seal({static_cast<wary::detail::SaveKind>(data[6]), data[7]}, {data + 12, size - 16}));
    return 0;
}
