// The meter, awareness, melee, and the guard that joins them.

#if !CHOSEN_PARTS
#include <wary/wary.hpp>
#endif

#include "check.hpp"

#include <array>
#include <cstdint>
#include <type_traits>
#include <vector>

#if !CHOSEN_PARTS || AWARENESS_RATE
PART(awareness_rate) {
    CHECK(are_named<wary::Blend>({{wary::Blend::rates, "rates"}, {wary::Blend::times, "times"}}));
    wary::ThreatProfile profile;
    CHECK(profile.far_seconds == 20 && profile.close_seconds == 0.1f && profile.drain_seconds == 5 &&
          profile.drain_delay_seconds == 0);
    CHECK(profile.reach == 0 && profile.curve.easing == wary::Easing::expo_in &&
          profile.blend == wary::Blend::rates && !wary::validate(profile));
    profile.far_seconds = 0;
    const auto problem = wary::validate(profile);
    CHECK(problem && same(problem->field, "ThreatProfile::far_seconds") &&
          same(problem->rule, "must be finite and above 0"));
}
#endif

#if !CHOSEN_PARTS || AWARENESS_THREAT
PART(awareness_threat) {
    static_assert(std::is_trivially_copyable_v<wary::Threat>);
    const wary::ThreatProfile profile;
    const wary::Sighting halfway = wary::seen_at(320, 640);
    const double rate = 1. / 20 + (1 / 0.1 - 1. / 20) * 31 / 1023;
    const wary::ThreatStep step = wary::advance(wary::Threat{}, profile, halfway, 1);
    const wary::ThreatEvents events = step.events;
    const wary::Threat threat = step.state;
    CHECK(about(threat.level + threat.remainder, rate) && threat.seen && !threat.detected &&
          threat.unseen_seconds == 0);
    CHECK(events.sight_gained && !events.detected && !events.sight_lost && !events.completely_lost);
    CHECK(about(wary::time_to_detect(threat, profile, halfway), 1 / rate - 1));
    CHECK(wary::advance(threat, profile, halfway, 2).events.detected);
    CHECK(about(wary::advance(threat, profile, wary::Sighting{}, 1).state.level, rate - 1. / 5));
}
#endif

#if !CHOSEN_PARTS || AWARENESS_STATE
PART(awareness_state) {
    const wary::AwarenessProfile profile;
    CHECK(profile.threat.far_seconds == 20 && profile.suspicious_level == 0.3f && profile.calm_level == 0.1f);
    CHECK(profile.investigate_seconds == 8 && profile.grace_seconds == 0.5f && profile.search_seconds == 10 &&
          profile.memory_seconds == 15);
    CHECK(profile.alarm_seconds == 30 && profile.alarm_factor == 2 && profile.switch_distance_ratio == 0.7f &&
          profile.switch_seconds == 1);
    const wary::Reaction noise = profile.noise;
    CHECK(noise.gain == 0.5f && noise.ceiling == 0.6f && profile.damage.ceiling == 1 &&
          profile.report.gain == 0.75f && !wary::validate(profile));

    static_assert(std::is_trivially_copyable_v<wary::Awareness<glm::vec2>>);
    const wary::AwarenessStep<glm::vec2> step;
    const wary::Awareness<glm::vec2> state = step.state;
    const wary::Memory<glm::vec2> memory = state.memory;
    CHECK(state.alert == wary::Alert::unaware && state.threat.level == 0 && state.alarm_seconds == 0);
    CHECK(!memory.known && memory.sense == wary::Sense::sight && memory.relays == 0 &&
          memory.position == memory.velocity);
    CHECK(memory.target == wary::no_id && memory.age == 0);
    wary::AwarenessEvents events = step.events;
    const wary::ThreatEvents& of_meter = events;
    CHECK(!(wary::any(events) || of_meter.detected || events.became_suspicious || events.calmed ||
            events.search_began || events.reacquired || events.gave_up));
    events.forgotten = true;
    CHECK(any(events));
}
#endif

#if !CHOSEN_PARTS || AWARENESS_TIERS
PART(awareness_tiers) {
    const wary::AwarenessProfile profile;
    wary::Glimpse<glm::vec3> glimpse;
    glimpse.sighting = wary::seen_at(0, 10);
    glimpse.position = {1, 2, 3};
    glimpse.target = 7;
    CHECK(about(wary::time_to_detect(wary::Awareness<glm::vec3>{}, profile, glimpse.sighting), 0.1));
    auto step = wary::advance(wary::Awareness<glm::vec3>{}, profile, glimpse, 0.2f);
    CHECK(step.events.detected && step.state.alert == wary::Alert::detected &&
          step.state.memory.position.z == 3);
    step = wary::advance(step.state, profile, {}, 1);
    CHECK(step.events.search_began && step.state.alert == wary::Alert::searching);
    CHECK(wary::advance(step.state, profile, glimpse, 0.01f).events.reacquired);
    CHECK(!wary::advance(step.state, profile, {}, 9).events.gave_up &&
          wary::advance(step.state, profile, {}, 10).events.gave_up);
}
#endif

#if !CHOSEN_PARTS || AWARENESS_STIMULI
PART(awareness_stimuli) {
    const wary::AwarenessProfile profile;
    const wary::Awareness<glm::vec2> calm;
    const auto hurt = wary::apply(calm, profile, wary::damage_from(glm::vec2(3, 4), 7));
    CHECK(hurt.events.detected && hurt.state.memory.target == 7);
    const auto told = wary::apply(calm, profile, wary::report_of(hurt.state));
    CHECK(told.events.became_suspicious && about(told.state.threat.level, 0.75) &&
          told.state.memory.relays == 1);
    const auto forgot = wary::apply(hurt.state, profile, wary::Forget{});
    CHECK(forgot.events.forgotten && forgot.state.alert == wary::Alert::unaware && wary::max_relays == 8);
}
#endif

#if !CHOSEN_PARTS || AWARENESS_EXPLAIN
PART(awareness_explain) {
    const wary::AwarenessProfile profile;
    const wary::Sighting edge = wary::seen_at(10, 10, 0.5f);
    const wary::Explanation why = wary::explain(wary::Awareness<glm::vec2>{}, profile, edge);
    CHECK(why.verdict == wary::Verdict::seen && why.zone == 0 && why.zone_sensitivity == 1 &&
          why.distance == 10 && why.proximity == 0);
    CHECK(why.factors.light == 1 && why.exposure == 0.5f && why.alarm == 1 && about(why.rate, 0.5 / 20) &&
          about(why.seconds_left, 40));
    CHECK(about(wary::explain(wary::Threat{}, profile.threat, edge).rate, 0.5 / 20));
}
#endif

#if !CHOSEN_PARTS || AWARENESS_CHOOSE
PART(awareness_choose) {
    std::vector<wary::Awareness<glm::vec2>> known(2);
    for (wary::Id id : {0U, 1U}) {
        known[id].alert = wary::Alert::detected;
        known[id].threat.level = 1;
        known[id].threat.seen = known[id].threat.detected = known[id].memory.known = true;
        known[id].memory.target = id;
        known[id].memory.position = {id == 0 ? 10 : 9, 0};
    }
    CHECK(wary::lead_of(known[0]).visible && wary::lead_of(known[0]).position.x == 10);
    CHECK(wary::choose_lead(known, wary::AwarenessProfile{}, glm::vec2(0), wary::no_id).target == 1);
    CHECK(wary::choose_lead(known, wary::AwarenessProfile{}, glm::vec2(0), 0).target == 0);
}
#endif

#if !CHOSEN_PARTS || MELEE_PROFILE
PART(melee_profile) {
    static_assert(std::is_same_v<wary::WeaponTag, std::uint32_t> && wary::max_windows >= 4);
    CHECK(are_named<wary::Timing>(
        {{wary::Timing::durations, "durations"}, {wary::Timing::notifies, "notifies"}}));
    const wary::MeleeProfile profile;
    CHECK(profile.timing == wary::Timing::durations && profile.stagger.seconds == 0.5f &&
          profile.immunity_seconds == 0);
    CHECK(!profile.cancel_interrupted_equip && !profile.sheathe_on_giving_up &&
          profile.arrive_distance == 0 && profile.repath_distance == 0);
    CHECK(profile.move_timeout_seconds == 30 && profile.retry_seconds == 1 &&
          profile.look_around_seconds == 1);
    const wary::Weapon weapon = profile.weapon;
    CHECK(weapon.tag == 0 && weapon.range == 0 && weapon.range_margin == 0 && weapon.reach == 0 &&
          weapon.wait_seconds == 1);
    const wary::Action attack = weapon.attack;
    const wary::Window window = attack.windows[0];
    CHECK(weapon.equip.seconds == 1 && weapon.sheathe.seconds == 1 && attack.timeout_seconds == 5 &&
          window.begin == 0.4f && window.end == 0.6f);
    CHECK(!wary::validate(profile) && !wary::validate(weapon) && !wary::validate(attack));
}
#endif

#if !CHOSEN_PARTS || MELEE_STATE
PART(melee_state) {
    using P = wary::Phase;
    using C = wary::Cause;
    using T = wary::Travel;
    CHECK(are_named<P>({{P::patrol, "patrol"},
                        {P::investigate, "investigate"},
                        {P::search, "search"},
                        {P::chase, "chase"},
                        {P::equip, "equip"},
                        {P::ready, "ready"},
                        {P::attack, "attack"},
                        {P::wait, "wait"},
                        {P::hit, "hit"},
                        {P::sheathe, "sheathe"},
                        {P::suspended, "suspended"},
                        {P::dead, "dead"}}));
    CHECK(are_named<C>({{C::start, "start"},
                        {C::lead, "lead"},
                        {C::in_range, "in_range"},
                        {C::out_of_range, "out_of_range"},
                        {C::finished, "finished"},
                        {C::timed_out, "timed_out"},
                        {C::slot_lost, "slot_lost"},
                        {C::weapon_swapped, "weapon_swapped"},
                        {C::signal, "signal"}}));
    CHECK(are_named<T>({{T::idle, "idle"},
                        {T::moving, "moving"},
                        {T::pausing, "pausing"},
                        {T::stuck, "stuck"},
                        {T::done, "done"}}));
    static_assert(std::is_same_v<wary::ActionId, std::uint32_t> &&
                  std::is_trivially_copyable_v<wary::Melee<glm::vec3>>);
    const wary::Melee<glm::vec3> melee;
    CHECK(melee.phase == P::patrol && melee.cause == C::start && melee.travel == T::idle &&
          melee.target == wary::no_id);
    CHECK(!(melee.weapon_in_hand || melee.equipped || melee.hitbox_on || melee.engaged || melee.in_reach));
    CHECK(melee.marks == 0 && melee.action == 0 && melee.weapon == 0 && melee.waypoint == 0 &&
          melee.search_point == 0);
    CHECK(melee.lead_position == glm::vec3(0) && melee.clue == glm::vec3(0) && melee.goal == glm::vec3(0));
    CHECK(melee.action_seconds == 0 && melee.pause_seconds == 0 && melee.immunity_seconds == 0);
}
#endif

#if !CHOSEN_PARTS || MELEE_COMMANDS
PART(melee_commands) {
    using O = wary::Order;
    CHECK(are_named<O>({{O::move, "move"},
                        {O::stop, "stop"},
                        {O::play, "play"},
                        {O::cancel, "cancel"},
                        {O::weapon_in_hand, "weapon_in_hand"},
                        {O::equipped, "equipped"},
                        {O::weapon_away, "weapon_away"},
                        {O::hitbox_on, "hitbox_on"},
                        {O::hitbox_off, "hitbox_off"}}));
    const wary::Command<glm::vec2> command;
    CHECK(command.order == O::stop && command.phase == wary::Phase::patrol && !command.in_reach &&
          command.action == 0);
    CHECK(command.weapon == 0 && command.target == wary::no_id && command.position == glm::vec2(0));
    const wary::MeleeStep<glm::vec2> step;
    CHECK(step.state.phase == wary::Phase::patrol && step.commands.empty() && step.unspent_seconds == 0);
}
#endif

#if !CHOSEN_PARTS || MELEE_INPUTS
PART(melee_inputs) {
    using S = wary::Signal;
    using M = wary::Mark;
    CHECK(are_named<S>({{S::hit, "hit"}, {S::death, "death"}, {S::abort, "abort"}, {S::resume, "resume"}}));
    CHECK(are_named<M>({{M::active, "active"},
                        {M::inactive, "inactive"},
                        {M::finished, "finished"},
                        {M::arrived, "arrived"},
                        {M::failed, "failed"}}));
    const wary::Notify notify{3, M::arrived};
    CHECK(notify.action == 3 && notify.mark == M::arrived);
    const std::array<wary::Waypoint<glm::vec2>, 2> route{};
    const std::vector<glm::vec2> places(3);
    const wary::Situation<glm::vec2> situation{{1, 2}, route, places};
    CHECK(situation.position.y == 2 && situation.route.size() == 2 && situation.search_points.size() == 3 &&
          situation.can_strike && situation.has_slot);
    CHECK(route[0].position == glm::vec2(0) && route[0].wait_seconds == 0);
}
#endif

#if !CHOSEN_PARTS || MELEE_MACHINE
PART(melee_machine) {
    wary::MeleeProfile profile;
    profile.weapon.range = 2;
    const glm::vec2 position(0);
    const std::vector<wary::Waypoint<glm::vec2>> route{{{5, 0}, 1}, {{0, 5}}};
    const std::vector<glm::vec2> search_points;
    auto step =
        wary::advance(wary::Melee<glm::vec2>{}, profile, {}, {position, route, search_points}, 0.125f);
    const wary::Command<glm::vec2> move = step.commands[0];
    CHECK(step.commands.size() == 1 && move.order == wary::Order::move && move.position.x == 5 &&
          route[0].wait_seconds == 1);
    step = wary::apply(step.state, profile, wary::Notify{move.action, wary::Mark::arrived});
    CHECK(step.state.travel == wary::Travel::pausing);

    // One second to equip, and then a blow 0.4 into every two seconds: at 1.4, 3.4 and 5.4.
    wary::Lead<glm::vec2> lead;
    lead.alert = wary::Alert::detected;
    lead.position = {1, 0};
    lead.visible = true;
    lead.target = 7;
    int blows = 0;
    for (int frame = 0; frame < 6 * 64; ++frame) {
        step = wary::advance(step.state, profile, lead, {position, route, search_points}, 1.f / 64);
        for (const auto& command : step.commands) {
            if (command.order == wary::Order::hitbox_on && command.in_reach && command.target == 7) ++blows;
        }
    }
    CHECK(blows == 3 &&
          wary::apply(step.state, profile, wary::Signal::death).state.phase == wary::Phase::dead);
}
#endif

#if !CHOSEN_PARTS || MELEE_SLOTS
PART(melee_slots) {
    wary::SlotProfile profile;
    CHECK(profile.slots == 2 && profile.hold_seconds == 8 && !wary::validate(profile));
    profile.slots = 1;
    wary::Melee<glm::vec2> enemy;
    enemy.phase = wary::Phase::ready;
    enemy.target = 7;
    std::array<wary::SlotClaim, 3> claims{};
    for (wary::SlotClaim& claim : claims) claim = wary::renew(claim, enemy);
    wary::share_slots(claims, profile, 0.5f);
    CHECK(claims[0].granted && !claims[1].granted && !claims[2].granted);
    CHECK(claims[2].wanted && claims[2].target == 7 && claims[2].seconds == 0.5);
}
#endif

#if !CHOSEN_PARTS || GUARD_PERCEIVE
PART(guard_perceive) {
    wary::Senses senses;
    senses.vision = wary::Cone{wary::degrees(20), 10};
    senses.hearing.acuity = 2;
    senses.awareness.threat.far_seconds = 4;
    const wary::Eye<glm::vec3> eye{{0, 0, 0}, {1, 0, 0}};
    const auto clear = [](glm::vec3, glm::vec3) { return false; };
    const wary::Perception<glm::vec3> step =
        wary::perceive(wary::Awareness<glm::vec3>{}, senses, eye, {glm::vec3(10, 0, 0), 7}, clear, 1);
    CHECK(about(step.state.threat.level, 0.25) && step.events.sight_gained && step.sighting.distance == 10 &&
          !wary::validate(senses));
    const wary::Noise<glm::vec3> footstep{{0, 3, 0}, 6, 1, 7};
    CHECK(about(wary::perceive(wary::Awareness<glm::vec3>{}, senses, eye, footstep, clear).state.threat.level,
                0.5 * (1 - 3. / 12)));
}
#endif

#if !CHOSEN_PARTS || GUARD_DECIDE
PART(guard_decide) {
    wary::GuardProfile profile;
    profile.melee.weapon.range = 1;
    const auto aware =
        wary::apply(wary::Awareness<glm::vec2>{}, profile.senses.awareness, wary::reveal(glm::vec2(9, 0), 7))
            .state;
    const auto step = wary::decide(wary::Melee<glm::vec2>{}, profile, {&aware, 1}, {}, 0.1f);
    CHECK(step.state.phase == wary::Phase::chase && step.state.target == 7 && step.state.goal.x == 9 &&
          !wary::validate(profile));
}
#endif
