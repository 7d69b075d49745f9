// Crowds and saves.

#if !CHOSEN_PARTS
#include <wary/crowd.hpp>
#include <wary/save.hpp>
#endif

#include "check.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#if !CHOSEN_PARTS || CROWD_HANDLE
PART(crowd_handle) {
    static_assert(std::is_same_v<wary::ObserverHandle, wary::Handle<wary::ObserverKind>>);
    static_assert(std::is_same_v<wary::TargetHandle, wary::Handle<wary::TargetKind>> &&
                  wary::max_crowd_members >= 1U << 20U);
    wary::TargetHandle handle;
    CHECK(!handle && handle == wary::TargetHandle{});
    handle.index = 0;
    handle.generation = 1;
    CHECK(handle && handle != wary::TargetHandle{});
}
#endif

#if !CHOSEN_PARTS || CROWD_VALUES
PART(crowd_values) {
    static_assert(std::is_same_v<wary::Teams, std::uint32_t> &&
                  std::is_same_v<wary::TuningId, std::uint32_t> &&
                  std::is_same_v<wary::Ticket, std::uint64_t>);
    const wary::Observer<glm::vec2> observer;
    CHECK(observer.eye.id == wary::no_id && observer.watches == wary::all_teams && observer.tuning == 0 &&
          observer.enabled);
    wary::CrowdProfile profile;
    profile.tolerance = 0.1f;
    profile.max_age_seconds = 0;
    profile.glance_seconds = 0.1f;
    profile.teleport_share = 0.5f;
    profile.ray_budget = 100;
    profile.oldest_share = 1;
    profile.patience_frames = 1;
    profile.max_pairs = wary::max_crowd_pairs;
    CHECK(!wary::validate(profile));
    const wary::CrowdEvent event;
    CHECK(!event.observer && !event.target && event.observer_id == wary::no_id &&
          event.target_id == wary::no_id && !wary::any(event.events));
    const wary::RayRequest<glm::vec2> request;
    CHECK(request.ticket == 0 && request.ray.target == wary::no_id);
    const wary::CrowdStats stats;
    CHECK(stats.pairs + stats.rays_in_view + stats.rays + stats.deferred + stats.bytes == 0 &&
          !stats.over_limit);
    std::size_t covered = 0;
    wary::OneThread{}(5, [&](std::size_t begin, std::size_t end) { covered += end - begin; });
    CHECK(covered == 5);
}
#endif

#if !CHOSEN_PARTS || CROWD
PART(crowd_frames) {
    wary::Senses senses;
    senses.vision = wary::Cone{wary::degrees(20), 10};
    senses.awareness.threat.far_seconds = 2;
    wary::Crowd<glm::vec3> crowd(senses, wary::CrowdProfile{});
    const wary::Crowd<glm::vec3>& view = crowd;
    const wary::Eye<glm::vec3> eye{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, 1};
    const wary::ObserverHandle guard = crowd.add_observer({eye});
    const wary::TargetHandle player = crowd.add_target({glm::vec3(10, 0, 0), 7});
    const wary::TargetHandle ally = crowd.add_target({glm::vec3(1, 0, 0), 8}, 2);
    crowd.find(guard)->watches = 1;
    crowd.find(player)->light = 0.5f;
    CHECK(view.find(guard)->eye.id == 1 && view.find(player)->id == 7 && crowd.set_teams(ally, 4) &&
          crowd.set_disguise(guard, player, 0.5f));

    // Two seconds at the edge of the range, at a quarter of the exposure.
    const auto clear = [](glm::vec3, glm::vec3) { return false; };
    double detected_at = 0;
    for (int frame = 1; frame <= 9 * 16; ++frame) {
        for (const wary::CrowdEvent& event : crowd.update(clear, 1.f / 16)) {
            CHECK(event.observer == guard && event.target == player && event.observer_id == 1 &&
                  event.target_id == 7);
            if (event.events.detected) detected_at = frame / 16.;
        }
    }
    CHECK(about(detected_at, 8, 0.2) && view.awareness(guard, player).alert == wary::Alert::detected);
    CHECK(view.lead(guard).target == 7 && view.lead(guard, 7).visible &&
          view.explain(guard, ally).verdict == wary::Verdict::ignored);
    CHECK(about(view.explain(guard, player).exposure, 0.25) && view.stats().pairs == 1);
    int watchers = 0;
    view.for_each_watcher(player,
                          [&](wary::ObserverHandle, const wary::Awareness<glm::vec3>&) { ++watchers; });
    CHECK(watchers == 1);

    // In two phases, with every pair cast in every frame.
    wary::CrowdProfile eager = view.profile();
    eager.max_age_seconds = 0;
    crowd.set_profile(eager);
    const auto jobs = [](std::size_t count, auto&& work) {
        for (std::size_t i = count; i > 0; --i) work(i - 1, i);
    };
    for (int frame = 0; frame < 32; ++frame) {
        for (const auto& request : crowd.plan(1.f / 16, jobs)) CHECK(crowd.answer(request.ticket, true));
        crowd.resolve(jobs);
    }
    CHECK(view.awareness(guard, player).alert == wary::Alert::searching);
    for (const auto& request : crowd.plan(1.f / 16)) CHECK(crowd.answer(request.ticket, 1.f));
    CHECK(view.last_rays().size() == 1 && crowd.resolve().empty());

    CHECK(crowd.apply(guard, player, wary::Forget{}) &&
          view.awareness(guard, player).alert == wary::Alert::unaware);
    CHECK(crowd.apply(guard, player, wary::damage_from(glm::vec3(10, 0, 0), 7)) &&
          view.awareness(guard, player).alert == wary::Alert::detected);
    CHECK(crowd.make_noise({{0, 3, 0}, 6, 1}) && crowd.make_noise({{10, 0, 0}, 1, 1, 7}, player));
    crowd.update(clear, 1.f / 16, jobs);
    CHECK(view.awareness(guard).alert == wary::Alert::suspicious &&
          view.awareness(guard).memory.position.y == 3);

    crowd.set_senses(3, senses);
    CHECK(view.senses(3)->awareness.threat.far_seconds == 2 && view.senses(4) == nullptr);
    const wary::Crowd<glm::vec3> snapshot = crowd;
    CHECK(crowd.remove(player) && crowd.remove(guard) && !crowd.remove(guard) &&
          view.find(player) == nullptr && snapshot.find(player) != nullptr);
}
#endif

#if !CHOSEN_PARTS || SAVE_ERROR
PART(save_error) {
    using E = wary::LoadError;
    CHECK(are_named<E>({{E::not_a_save, "not_a_save"},
                        {E::truncated, "truncated"},
                        {E::corrupt, "corrupt"},
                        {E::newer_version, "newer_version"},
                        {E::wrong_type, "wrong_type"},
                        {E::too_large, "too_large"},
                        {E::unknown_tuning, "unknown_tuning"}}));
}
#endif

#if !CHOSEN_PARTS || SAVE_ENVELOPE
static_assert(std::is_same_v<decltype(wary::save_version), const std::uint16_t> && wary::save_version >= 1);
#endif

#if !CHOSEN_PARTS || SAVE_OBSERVER_IMAGE
PART(save_observer_image) {
    const wary::Arrival arrival;
    CHECK(!arrival.error && !arrival.observer && arrival.unmatched == 0);
}
#endif

#if !CHOSEN_PARTS || SAVE
template <class State>
static State reloaded(const State& state) {
    const std::vector<std::uint8_t> bytes = wary::save(state);
    State loaded;
    const std::optional<wary::LoadError> error = wary::load(loaded, bytes);
    CHECK(!error);
    return loaded;
}

PART(save_states) {
    wary::Awareness<glm::vec2> awareness;
    awareness.threat.level = 0.25f;
    wary::Camera camera;
    camera.pan_degrees = 12;
    wary::Melee<glm::dvec3> melee;
    melee.waypoint = 3;
    wary::SlotClaim claim;
    claim.wanted = true;
    CHECK(reloaded(awareness.threat).level == 0.25f && reloaded(awareness).threat.level == 0.25f);
    CHECK(reloaded(camera).pan_degrees == 12 && reloaded(melee).waypoint == 3 && reloaded(claim).wanted);
    CHECK(wary::load(camera, wary::save(claim)) == wary::LoadError::wrong_type && camera.pan_degrees == 12);
}

PART(save_crowds) {
    wary::Crowd<glm::vec3> here;
    const wary::ObserverHandle guard = here.add_observer({{{0, 0, 0}, {1, 0, 0}}});
    const wary::TargetHandle player = here.add_target({glm::vec3(5, 0, 0), 7});
    here.apply(guard, player, wary::reveal(glm::vec3(5, 0, 0), 7));
    CHECK(reloaded(here).awareness(guard, player).alert == wary::Alert::detected);

    wary::Crowd<glm::vec3> there;
    const auto bytes = wary::save_observer(here, guard);
    CHECK(wary::load_observer(there, bytes).unmatched == 1);
    const wary::TargetHandle same_player = there.add_target({glm::vec3(5, 0, 0), 7});
    const wary::Arrival arrival = wary::load_observer(there, bytes);
    CHECK(!arrival.error && there.awareness(arrival.observer, same_player).alert == wary::Alert::detected);
}
#endif
