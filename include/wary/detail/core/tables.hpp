#pragma once

// `./dev reference` writes this file from the declarations of the enums and the tuning.

// clang-format off
namespace wary {
constexpr const char* name(Alert v) noexcept { return detail::name_among(v, {"unaware", "suspicious", "detected", "searching"}); }
constexpr const char* name(Audibility v) noexcept { return detail::name_among(v, {"heard", "out_of_range", "too_faint", "muffled", "invalid"}); }
constexpr const char* name(BadInput v) noexcept { return detail::name_among(v, {"none", "eye_position", "eye_facing", "eye_up", "eye_sensitivity", "target_position", "target_radius", "target_points", "target_light", "target_stance", "target_motion", "target_disguise"}); }
constexpr const char* name(Blend v) noexcept { return detail::name_among(v, {"rates", "times"}); }
constexpr const char* name(BodyTest v) noexcept { return detail::name_among(v, {"weighted", "first_clear"}); }
constexpr const char* name(Cause v) noexcept { return detail::name_among(v, {"start", "lead", "in_range", "out_of_range", "finished", "timed_out", "slot_lost", "weapon_swapped", "signal", "too_close"}); }
constexpr const char* name(Discovery v) noexcept { return detail::name_among(v, {"none", "to_visit", "visited"}); }
constexpr const char* name(Disregard v) noexcept { return detail::name_among(v, {"none", "unconscious", "discovered", "abandoned"}); }
constexpr const char* name(Easing v) noexcept { return detail::name_among(v, {"linear", "step", "sine_in", "sine_out", "sine_in_out", "power_in", "power_out", "power_in_out", "expo_in", "expo_out", "expo_in_out", "circular_in", "circular_out", "circular_in_out", "table"}); }
constexpr const char* name(LoadError v) noexcept { return detail::name_among(v, {"not_a_save", "truncated", "corrupt", "newer_version", "wrong_type", "too_large"}); }
constexpr const char* name(Mark v) noexcept { return detail::name_among(v, {"active", "inactive", "finished", "arrived", "failed"}); }
constexpr const char* name(Order v) noexcept { return detail::name_among(v, {"move", "stop", "play", "cancel", "weapon_in_hand", "equipped", "weapon_away", "hitbox_on", "hitbox_off", "face"}); }
constexpr const char* name(Phase v) noexcept { return detail::name_among(v, {"patrol", "investigate", "search", "chase", "equip", "ready", "attack", "wait", "hit", "sheathe", "suspended", "dead", "back_off"}); }
constexpr const char* name(Progress v) noexcept { return detail::name_among(v, {"none", "on_the_way", "finished", "unreachable"}); }
constexpr const char* name(Role v) noexcept { return detail::name_among(v, {"hostile", "evidence"}); }
constexpr const char* name(Sense v) noexcept { return detail::name_among(v, {"sight", "hearing", "damage", "report", "script"}); }
constexpr const char* name(Signal v) noexcept { return detail::name_among(v, {"hit", "death", "abort", "resume"}); }
constexpr const char* name(Timing v) noexcept { return detail::name_among(v, {"durations", "notifies"}); }
constexpr const char* name(Travel v) noexcept { return detail::name_among(v, {"idle", "moving", "pausing", "stuck", "done", "turning"}); }
constexpr const char* name(Verdict v) noexcept { return detail::name_among(v, {"seen", "out_of_range", "out_of_view", "too_faint", "blocked", "pending", "invalid", "ignored"}); }
}  // namespace wary

template <class Tuning>
struct wary::FieldTable<Tuning, std::enable_if_t<wary::detail::is_one_of<Tuning, wary::GuardProfile, wary::Senses, wary::Vision, wary::Zone, wary::Cone, wary::Hearing, wary::AwarenessProfile, wary::ThreatProfile, wary::Curve, wary::Reaction, wary::KindProfile, wary::MeleeProfile, wary::Weapon, wary::Action, wary::Window, wary::CameraProfile, wary::CrowdProfile, wary::SlotProfile>>> {
    template <class Fields, class Table>
    static void list(Fields& t, Table& table) {
        if constexpr (std::is_same_v<Tuning, GuardProfile>) {
            table.part(t.senses, "GuardProfile::senses");
            table.part(t.melee, "GuardProfile::melee");
            table.field(t.voice, "GuardProfile::voice", quantity::factor, "In a crowd, a guard's shout carries this many times as far as the guard sees. At 0 the guard is silent.");
        } else if constexpr (std::is_same_v<Tuning, Senses>) {
            table.part(t.vision, "Senses::vision");
            table.part(t.hearing, "Senses::hearing");
            table.part(t.awareness, "Senses::awareness");
        } else if constexpr (std::is_same_v<Tuning, Vision>) {
            table.field(t.zones, "Vision::zones", {"", "must number at most 4", 0, 4}, "Zones may overlap. The one that fills the meter fastest counts.");
            table.field(t.range_margin, "Vision::range_margin", quantity::length, "Added to every range while the target is seen.");
            table.field(t.angle_margin, "Vision::angle_margin", quantity::half_angle, "Added to every half angle while the target is seen.");
            table.field(t.min_exposure, "Vision::min_exposure", quantity::factor, "At or below this exposure, a target is too faint to see.");
            table.field(t.body_test, "Vision::body_test", quantity::choice, "How the rays to a target's body points combine.");
            table.field(t.dark_sight_range, "Vision::dark_sight_range", quantity::length, "Within this distance a target's light counts as at least 1, which fades to 0 at twice the distance. With 0 it is a twelfth of the longest range.");
            table.field(t.far_min_exposure, "Vision::far_min_exposure", quantity::factor, "The minimum exposure rises to this at the longest range, so darkness or a crouch shortens the range.");
        } else if constexpr (std::is_same_v<Tuning, Zone>) {
            table.part(t.cone, "Zone::cone");
            table.field(t.sensitivity, "Zone::sensitivity", quantity::factor, "Multiplies the meter's rate in this zone. 0 turns the zone off.");
            table.field(t.vertical_half_angle, "Zone::vertical_half_angle", quantity::half_angle, "3D only. How far the observer sees above and below the facing; the cone's half angle is then measured across. The eye needs an up that is not along its facing.");
        } else if constexpr (std::is_same_v<Tuning, Cone>) {
            table.field(t.half_angle, "Cone::half_angle", quantity::half_angle, "How far the observer sees to each side of the facing.");
            table.field(t.range, "Cone::range", quantity::length, "How far away the observer sees.");
        } else if constexpr (std::is_same_v<Tuning, Hearing>) {
            table.field(t.acuity, "Hearing::acuity", quantity::factor, "Multiplies every noise's radius. At 0 the observer is deaf.");
            table.field(t.through_walls, "Hearing::through_walls", quantity::share, "The share of a noise's radius that is left behind a wall.");
            table.field(t.min_strength, "Hearing::min_strength", quantity::factor, "A noise at or below this strength goes unheard.");
        } else if constexpr (std::is_same_v<Tuning, AwarenessProfile>) {
            table.part(t.threat, "AwarenessProfile::threat");
            table.field(t.suspicious_level, "AwarenessProfile::suspicious_level", quantity::share, "Sight makes the guard suspicious at this level.");
            table.field(t.calm_level, "AwarenessProfile::calm_level", quantity::share, "The guard calms only at or below this level.");
            table.field(t.investigate_seconds, "AwarenessProfile::investigate_seconds", quantity::seconds, "The guard stays suspicious this long after the last news.");
            table.field(t.grace_seconds, "AwarenessProfile::grace_seconds", quantity::seconds, "A detected target stays detected this long out of sight.");
            table.field(t.search_seconds, "AwarenessProfile::search_seconds", quantity::seconds, "The search lasts this long after the grace or the last news.");
            table.field(t.memory_seconds, "AwarenessProfile::memory_seconds", quantity::seconds, "A guard who is calm again forgets this long after the last news.");
            table.field(t.alarm_seconds, "AwarenessProfile::alarm_seconds", quantity::seconds, "After a search ends, the meter fills faster for this long.");
            table.field(t.alarm_factor, "AwarenessProfile::alarm_factor", {"", "must be finite and at least 1", 1}, "How many times as fast the meter fills then.");
            table.part(t.noise, "AwarenessProfile::noise");
            table.part(t.damage, "AwarenessProfile::damage");
            table.part(t.report, "AwarenessProfile::report");
            table.field(t.switch_distance_ratio, "AwarenessProfile::switch_distance_ratio", quantity::share, "The guard turns to another detected target at this share of the distance to the present one.");
            table.field(t.switch_seconds, "AwarenessProfile::switch_seconds", quantity::seconds, "A clue loses half its strength in this time. A rival must be twice as strong to replace it.");
            table.field(t.kinds, "AwarenessProfile::kinds", {"", "must number at most 16", 0, 16}, "The kinds that differ from the rest, which are hostile and have priority 0.");
            table.field(t.evidence_seconds, "AwarenessProfile::evidence_seconds", quantity::seconds, "Discovered evidence waits at most this long for a visit.");
            table.field(t.travel_seconds, "AwarenessProfile::travel_seconds", quantity::seconds, "The timers wait at most this long for a walk to a clue.");
            table.field(t.unreachable_seconds, "AwarenessProfile::unreachable_seconds", quantity::seconds, "A way that has failed is tried afresh after this long.");
            table.field(t.patience_seconds, "AwarenessProfile::patience_seconds", quantity::seconds, "The guard stays this long with a target that is out of reach.");
            table.field(t.unreachable_distance, "AwarenessProfile::unreachable_distance", quantity::length, "A lead that moves this far from where a way failed is tried afresh. With 0 it is a quarter of the guard's distance from that place.");
            table.field(t.reacquire_share, "AwarenessProfile::reacquire_share", quantity::share, "The share of the meter that sight must fill to end a search.");
        } else if constexpr (std::is_same_v<Tuning, ThreatProfile>) {
            table.field(t.far_seconds, "ThreatProfile::far_seconds", quantity::seconds, "The time to detect at the edge of the range.");
            table.field(t.close_seconds, "ThreatProfile::close_seconds", quantity::seconds, "The time to detect within reach, if below far_seconds.");
            table.field(t.drain_seconds, "ThreatProfile::drain_seconds", quantity::seconds, "The time from a full meter to an empty one.");
            table.field(t.drain_delay_seconds, "ThreatProfile::drain_delay_seconds", quantity::seconds, "The wait after sight is lost, before the meter drains.");
            table.field(t.reach, "ThreatProfile::reach", quantity::length, "Within this distance the meter fills fastest.");
            table.part(t.curve, "ThreatProfile::curve");
            table.field(t.blend, "ThreatProfile::blend", quantity::choice, "Whether the curve blends the two rates or the two times.");
        } else if constexpr (std::is_same_v<Tuning, Curve>) {
            table.field(t.easing, "Curve::easing", quantity::choice, "The shape of the curve.");
            table.field(t.exponent, "Curve::exponent", quantity::positive_factor, "The exponent of the power curves.");
            table.field(t.steps, "Curve::steps", {"", "must be at least 2", 2}, "The number of steps in the step curve.");
            if (t.easing == decltype(t.easing)::table) table.field(t.table, "Curve::table", quantity::share, "The table curve's evenly spaced values, joined by lines.");
        } else if constexpr (std::is_same_v<Tuning, Reaction>) {
            table.field(t.gain, "Reaction::gain", quantity::factor, "The levels that it adds for each unit of its strength.");
            table.field(t.ceiling, "Reaction::ceiling", quantity::share, "The highest level that it brings about. Only 1 lets it detect.");
        } else if constexpr (std::is_same_v<Tuning, KindProfile>) {
            table.field(t.kind, "KindProfile::kind", quantity::choice, "Your own number for the kind.");
            table.field(t.priority, "KindProfile::priority", quantity::choice, "A higher priority comes first, however near or loud the others are.");
            table.field(t.role, "KindProfile::role", quantity::choice, "Whether the guard attacks it, or only discovers it.");
        } else if constexpr (std::is_same_v<Tuning, MeleeProfile>) {
            table.part(t.weapon, "MeleeProfile::weapon");
            table.field(t.timing, "MeleeProfile::timing", quantity::choice, "Whether actions run on their own seconds, or on notifies.");
            table.part(t.stagger, "MeleeProfile::stagger");
            table.field(t.immunity_seconds, "MeleeProfile::immunity_seconds", quantity::seconds, "After a stagger, hits are ignored for at least this long. They are also ignored until the guard has had time to strike back.");
            table.field(t.cancel_interrupted_equip, "MeleeProfile::cancel_interrupted_equip", quantity::choice, "Whether an interrupted equip is undone, and not completed.");
            table.field(t.sheathe_on_giving_up, "MeleeProfile::sheathe_on_giving_up", quantity::choice, "Whether the weapon is put away before a return to the route.");
            table.field(t.arrive_distance, "MeleeProfile::arrive_distance", quantity::length, "A move ends this close to its goal, or when the guard walks through it. With 0 it is a tenth of the move, and at most a fifth of the weapon's range.");
            table.field(t.repath_distance, "MeleeProfile::repath_distance", quantity::length, "A goal must move farther than this to get a new move. With 0 it is a quarter of the way left.");
            table.field(t.move_timeout_seconds, "MeleeProfile::move_timeout_seconds", quantity::seconds, "A move fails after this long without covering ground.");
            table.field(t.retry_seconds, "MeleeProfile::retry_seconds", quantity::seconds, "The pause after a failed move.");
            table.field(t.look_around_seconds, "MeleeProfile::look_around_seconds", quantity::seconds, "The pause at a clue or search point, and between turns.");
            table.field(t.stuck_distance, "MeleeProfile::stuck_distance", quantity::length, "To cover ground is to get this far from where the guard was. With 0 it is the greater of the arrive and repath distances if one is set, and otherwise a quarter of the distance that ends the move.");
            table.field(t.turn_seconds, "MeleeProfile::turn_seconds", quantity::seconds, "The guard faces a sound for this long before going to it.");
        } else if constexpr (std::is_same_v<Tuning, Weapon>) {
            table.field(t.tag, "Weapon::tag", quantity::choice, "Your own number. When it changes, the guard swaps weapons.");
            table.field(t.range, "Weapon::range", quantity::length, "The guard attacks within this distance of the target's surface.");
            table.field(t.range_margin, "Weapon::range_margin", quantity::length, "Once stopped, the guard chases again only this far beyond the range. A guard who backs off goes this far beyond the least range.");
            table.field(t.reach, "Weapon::reach", quantity::length, "A blow lands within this, or the range and its margin if that is more.");
            table.part(t.equip, "Weapon::equip");
            table.part(t.attack, "Weapon::attack");
            table.part(t.sheathe, "Weapon::sheathe");
            table.field(t.wait_seconds, "Weapon::wait_seconds", quantity::seconds, "The pause after an attack or a stagger.");
            table.field(t.least_range, "Weapon::least_range", quantity::length, "Nearer than this, the guard backs off before attacking.");
        } else if constexpr (std::is_same_v<Tuning, Action>) {
            table.field(t.seconds, "Action::seconds", quantity::seconds, "The action's length, when timed by durations.");
            table.field(t.windows, "Action::windows", {"", "must number at most 4", 0, 4}, "When timed by durations, an attack's hitbox is on during each window. An equip or a sheathe moves the weapon as the first begins. Windows that end after `seconds` are all scaled to fit.");
            table.field(t.timeout_seconds, "Action::timeout_seconds", quantity::seconds, "When timed by notifies, the action ends here at the latest.");
        } else if constexpr (std::is_same_v<Tuning, Window>) {
            table.field(t.begin, "Window::begin", quantity::seconds, "When the window opens, from the action's start.");
            table.field(t.end, "Window::end", quantity::seconds, "When the window closes, from the action's start.");
        } else if constexpr (std::is_same_v<Tuning, CameraProfile>) {
            table.field(t.half_arc, "CameraProfile::half_arc", quantity::half_angle, "How far the camera turns to each side of its mount.");
            table.field(t.leg_seconds, "CameraProfile::leg_seconds", quantity::positive_seconds, "The time to sweep from end to end of the arc.");
            table.field(t.rest_seconds, "CameraProfile::rest_seconds", quantity::seconds, "The pause at each end of the arc.");
            table.field(t.turn_rate, "CameraProfile::turn_rate", {"degrees", quantity::factor.rule}, "The turn in each second of tracking.");
            table.field(t.hold_seconds, "CameraProfile::hold_seconds", quantity::seconds, "The camera keeps its aim for this long after it loses its target.");
            table.field(t.max_tilt, "CameraProfile::max_tilt", quantity::half_angle, "3D only. How far the camera tilts up or down to track.");
            table.field(t.raises_alarm, "CameraProfile::raises_alarm", quantity::choice, "In a crowd, whether the camera tells every guard of a detected target.");
        } else if constexpr (std::is_same_v<Tuning, CrowdProfile>) {
            table.field(t.tolerance, "CrowdProfile::tolerance", quantity::factor, "A pair looks again when its meter could have moved this far.");
            table.field(t.max_age_seconds, "CrowdProfile::max_age_seconds", quantity::seconds, "A step into or out of cover is noticed within this time.");
            table.field(t.notice_seconds, "CrowdProfile::notice_seconds", quantity::seconds, "A target that enters or leaves a view, or a change of light, team or tuning, is noticed within this time. A sweeping eye never waits.");
            table.field(t.ray_budget, "CrowdProfile::ray_budget", quantity::choice, "The most rays in a frame, or 0 for no cap. Sight and sound can each count on half.");
            table.field(t.max_pairs, "CrowdProfile::max_pairs", {"", "must be at most 4194304", 0, 4194304}, "The most pairs in view or remembered.");
            table.field(t.max_wait_seconds, "CrowdProfile::max_wait_seconds", quantity::seconds, "After this wait for the budget or for an answer, a target counts as unseen until a new ray is answered, and a sound goes unheard.");
            table.part(t.attacks, "CrowdProfile::attacks");
            table.field(t.shout_seconds, "CrowdProfile::shout_seconds", quantity::positive_seconds, "While a target is detected, a guard shouts and a camera raises the alarm this often.");
        } else if constexpr (std::is_same_v<Tuning, SlotProfile>) {
            table.field(t.max_attackers, "SlotProfile::max_attackers", {"", "must be at least 0"}, "How many guards may attack each target at a time.");
            table.field(t.hold_seconds, "SlotProfile::hold_seconds", quantity::positive_seconds, "A holder then queues again. Make it outlast an attack.");
        }
    }
};
// clang-format on
