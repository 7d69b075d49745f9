#pragma once

// What must hold whatever a thief does. Sight and reach are worked out again here from the plan's
// blocks, with neither wary nor Bullet.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <deque>
#include <map>
#include <optional>

#include "mansion/timeline.hpp"

namespace mansion {

struct Check {
    const char* rule;
    long cases = 0;
    long failures = 0;

    void expect(bool holds, const Game& game, wary::Id who, Vec place) {
        ++cases;
        if (holds || ++failures > 3) return;
        std::printf("broken at %.2f s by %s, at (%.2f, %.2f, %.2f): %s\n", game.engine.scene.seconds,
                    name_of(who).c_str(), static_cast<double>(place.x), static_cast<double>(place.y),
                    static_cast<double>(place.z), rule);
    }
};

/// A promise to do something within a time, which each guard makes whenever its conditions hold.
struct Deadline : Check {
    double seconds = 0;
    double slowest = 0;
    std::array<std::optional<double>, guard_count> since{};

    /// The clock starts when `begins` is true, and stops with no verdict when `stands` is false.
    void watch(const Game& game, std::size_t guard, bool begins, bool stands, bool is_kept) {
        const double now = game.engine.scene.seconds;
        if (!stands) since[guard].reset();
        if (stands && begins && !is_kept && !since[guard]) since[guard] = now;
        const double waited = now - since[guard].value_or(now);
        if (!since[guard] || (!is_kept && waited <= seconds)) return;
        since[guard].reset();
        slowest = std::max(slowest, waited);
        expect(is_kept, game, guard, game.engine.scene.guards[guard].feet);
    }
};

class Checks {
public:
    static constexpr double clue_seconds = 120;  ///< How old a clue may be when a guard sets out for it.

    Check hidden{"no alert rises by sight while the thief is hidden"};
    Check wandering{"no guard goes where nothing was sensed"};
    Check blows{"no blow lands out of reach, or through a floor or wall"};
    Check pairs{"events pair up"};
    Check loads{"a guard who was walking walks on after a load"};
    Deadline striking{{"a thief at arm's length is struck within 8 s"}, 8};
    /// An archer first backs off for up to 4 s.
    Deadline shooting{{"an archer hits a thief at arm's length within 12 s"}, 12};
    Deadline coming{{"a guard with a way to the thief comes within 45 s"}, 45};
    Deadline giving_up{{"a guard with no way turns back to the route within 60 s"}, 60};
    /// A guard who is knocked out and never found lies for 90 of these seconds.
    Deadline returning{{"every guard is back on the route within 150 s of the thief's leaving"}, 150};

    /// Call it after every frame.
    void watch(const Game& game) {
        for (const Happening& happening : game.engine.happenings) note(game, happening);
        const Thief& thief = game.engine.scene.thief;
        const double now = game.engine.scene.seconds;
        for (wary::Id id = 0; id <= camera_id; ++id) {
            could_see_[id] = thief.is_present && !is_shut_out_[id] && is_in_sight(game, id);
            if (could_see_[id]) in_sight_at_ = now;
            was_seen_[id] = game.awareness(id).threat.seen;
        }
        // A crowd learns that a wall has come between only at its next ray.
        const float lag = game.minds.crowd.profile().max_age_seconds + frame_seconds;
        if (now - in_sight_at_ <= static_cast<double>(lag)) add_clue(game, thief.pose.feet);
        for (const wary::CrowdEvent& event : game.events) check_event(game, event);
        was_struck_ = {};
        for (const Happening& deed : game.engine.deeds) note(game, deed);
        for (std::size_t i = 0; i < guard_count; ++i) {
            check_walk(game, i);
            check_deadlines(game, i);
        }
        has_left_ = false;
    }

    /// Call it with the game that is about to be saved. The next `watch` sees the loaded one.
    void note_save(const Game& game) { saved_motors_ = game.engine.motors; }

    [[nodiscard]] bool is_anyone_away() const {
        return std::any_of(returning.since.begin(), returning.since.end(),
                           [](const std::optional<double>& since) { return since.has_value(); });
    }

private:
    struct Clue {
        double seconds;
        Vec place;
    };

    /// What one observer's events have said so far of one target.
    struct Told {
        bool seen = false;
        bool alert = false;
        bool hunting = false;
    };

    static bool crosses(const Block& block, Vec from, Vec to) {
        float enters = 0;
        float leaves = 1;
        for (int axis = 0; axis < 3; ++axis) {
            // A millimetre is taken off each face, so that a ray which grazes an edge may go either way.
            const float low = block.low[axis] + 0.001f - from[axis];
            const float high = block.high[axis] - 0.001f - from[axis];
            const float way = to[axis] - from[axis];
            if (way == 0 && (low > 0 || high < 0)) return false;
            if (way == 0) continue;
            enters = std::max(enters, std::min(low / way, high / way));
            leaves = std::min(leaves, std::max(low / way, high / way));
        }
        return enters < leaves;
    }

    static bool is_blocked(const Game& game, Vec from, Vec to, std::initializer_list<Material> passes) {
        for (std::size_t i = 0; i < blocks.size(); ++i) {
            if (std::count(passes.begin(), passes.end(), blocks[i].material) > 0 ||
                !crosses(blocks[i], from, to))
                continue;
            if (blocks[i].material != Material::door || !game.engine.is_open(i)) return true;
        }
        return false;
    }

    /// Whether any part of the thief is within range, not behind the eye, and not behind anything opaque.
    static bool is_in_sight(const Game& game, wary::Id id) {
        const bool is_camera = id == camera_id;
        if (!is_camera && !game.engine.is_awake(id)) return false;
        const Scene& scene = game.engine.scene;
        const Vec eye = is_camera ? camera_mount : scene.guards[id].feet + eye_height;
        const wary::Senses& senses =
            *game.minds.crowd.senses(game.minds.crowd.find(game.minds.observers[id])->tuning);
        const std::vector<Vec> limbs = scene.thief.limbs();
        return std::any_of(limbs.begin(), limbs.end(), [&](Vec limb) {
            const Vec point = scene.thief.pose.feet + limb;
            return glm::distance(eye, point) <= senses.vision.zones[0].cone.range + 0.001f &&
                   (is_camera || glm::dot(point - eye, scene.guards[id].facing) > -0.001f) &&
                   !is_blocked(game, eye, point, {Material::glass, Material::rail, Material::hedge});
        });
    }

    void add_clue(const Game& game, Vec place) {
        const double now = game.engine.scene.seconds;
        while (!clues_.empty() && now - clues_.front().seconds > clue_seconds) clues_.pop_front();
        clues_.push_back({now, place});
    }

    /// A search point is a short walk from a clue, and an archer backs off from one. All else is at one.
    void check_move(const Game& game, wary::Id guard, Vec goal) {
        const wary::Melee<Vec> melee = game.melee(guard);
        // The frame after a load may replace the standing move that it has just given.
        if (melee.travel != wary::Travel::moving || melee.goal != goal) return;
        if (melee.phase == wary::Phase::patrol) {
            const auto is_goal = [&](const wary::Waypoint<Vec>& waypoint) {
                return waypoint.position == goal;
            };
            wandering.expect(std::any_of(duties[guard].route.begin(), duties[guard].route.end(), is_goal),
                             game, guard, goal);
            return;
        }
        float allowed = 0.01f;
        if (melee.phase == wary::Phase::search && melee.search_point > 0) allowed = Navigation::search_radius;
        if (melee.phase == wary::Phase::back_off) allowed = weapons::bow().range;
        const auto is_near = [&](Vec place) { return glm::distance(goal, place) <= allowed; };
        wandering.expect(std::any_of(clues_.begin(), clues_.end(),
                                     [&](const Clue& clue) { return is_near(clue.place); }) ||
                             std::any_of(evidence_.begin(), evidence_.end(),
                                         [&](const auto& item) { return is_near(item.second); }),
                         game, guard, goal);
    }

    /// Whether the guard's weapon could touch the thief now.
    static bool is_in_reach(const Game& game, std::size_t guard) {
        const wary::Weapon weapon = duties[guard].is_archer ? weapons::bow() : weapons::sword();
        const Vec feet = game.engine.scene.guards[guard].feet;
        const Vec thief = game.engine.scene.thief.pose.feet;
        const Vec hand(feet.x, std::clamp(thief.y, feet.y, feet.y + eye_height.y), feet.z);
        return glm::distance(hand, thief) <=
                   std::max(weapon.reach, weapon.range + weapon.range_margin) + 0.001f &&
               !is_blocked(game, feet + chest_height, thief + chest_height, {Material::rail});
    }

    void check_event(const Game& game, const wary::CrowdEvent& event) {
        const wary::AwarenessEvents& fired = event.events;
        const wary::Id id = event.observer_id;
        const Vec thief = game.engine.scene.thief.pose.feet;
        // A noise makes a guard suspicious too, and so does a shout, which starts a search.
        const bool glimpsed =
            fired.became_suspicious && !fired.heard && !fired.search_began && event.target_id == thief_id;
        if (fired.detected || fired.reacquired || glimpsed)
            hidden.expect(event.target_id == thief_id && (could_see_[id] || was_struck_[id]), game, id,
                          thief);

        // One event may hold both of a pair, in either order.
        const auto toggle = [&](bool& state, bool begins, bool ends) {
            if (begins != ends) pairs.expect(std::exchange(state, begins) != begins, game, id, thief);
        };
        Told& told = told_[{id, event.target_id}];
        toggle(told.seen, fired.sight_gained, fired.sight_lost);
        toggle(told.alert, fired.became_suspicious, fired.calmed || fired.gave_up);
        // A guard who searched on another's word gives up without having detected.
        if (told.hunting || fired.detected) toggle(told.hunting, fired.detected, fired.gave_up);
    }

    /// A guard who has taken a new decision since the load is left out.
    void check_walk(const Game& game, std::size_t guard) {
        const Motor before = std::exchange(saved_motors_[guard], {});
        if (!before.is_moving() || !before.path.is_whole) return;
        const wary::Melee<Vec> melee = game.melee(guard);
        if (melee.action != before.ticket || melee.travel != wary::Travel::moving ||
            melee.phase == wary::Phase::attack)
            return;
        const Motor& after = game.engine.motors[guard];
        const Vec goal = before.path.corners.back();
        loads.expect(after.is_moving() && after.path.corners.back() == goal, game, guard, goal);
    }

    void check_deadlines(const Game& game, std::size_t guard) {
        const Thief& thief = game.engine.scene.thief;
        const Pose& pose = game.engine.scene.guards[guard];
        const wary::Melee<Vec> melee = game.melee(guard);
        const bool is_exposed = thief.is_present && !thief.is_in_locker && game.engine.is_awake(guard);
        const bool has_found =
            could_see_[guard] && was_seen_[guard] && game.awareness(guard).alert == wary::Alert::detected;
        const bool can_reach = is_exposed && is_in_reach(game, guard);

        // Guards take turns, so anyone's blow counts.
        const bool is_struck =
            std::any_of(game.engine.deeds.begin(), game.engine.deeds.end(),
                        [](const Happening& deed) { return deed.event == Event::blow_landed; });
        const Vec way = thief.pose.feet - pose.feet;
        const bool is_in_front = glm::dot(way, pose.facing) > 0.4f;
        const Duty& duty = duties[guard];
        const bool is_at_hand = can_reach && glm::length(way) < 1.4f && (is_in_front || has_found);
        (duty.is_archer ? shooting : striking).watch(game, guard, true, is_at_hand, is_struck);

        const bool waits = is_exposed && thief.pose.velocity == Vec(0);
        const bool has_way = waits && (has_found || coming.since[guard] || giving_up.since[guard]) &&
                             glm::distance(thief.pose.feet, duty.route[0].position) <= duty.leash &&
                             game.engine.navigation.path(pose.feet, thief.pose.feet).is_whole;
        coming.watch(game, guard, has_found, has_way, can_reach);
        const bool is_patrolling = melee.phase == wary::Phase::patrol;
        const bool has_other_lead =
            !is_patrolling && melee.target != thief_id && melee.phase != wary::Phase::sheathe;
        giving_up.watch(game, guard, has_found, waits && !has_way && !can_reach && !has_other_lead,
                        is_patrolling);

        const bool is_calm = game.minds.crowd.lead(game.minds.observers[guard]).alert == wary::Alert::unaware;
        returning.watch(game, guard, has_left_, true, is_calm && game.is_on_route(guard));
    }

    void note(const Game& game, const Happening& happening) {
        const auto [event, who, place] = happening;
        switch (event) {
            case Event::left:
                has_left_ = true;
                is_shut_out_ = {};
                break;
            case Event::footstep:
            case Event::stone: add_clue(game, place); break;
            case Event::knocked_out:
            case Event::left_open: evidence_[who] = place; break;
            case Event::woke:
            case Event::door_shut:
                add_clue(game, evidence_[who]);
                evidence_.erase(who);
                break;
            case Event::struck:
                was_struck_[who] = true;
                add_clue(game, game.engine.scene.thief.pose.feet);
                break;
            case Event::hid:
                for (wary::Id id = 0; id <= camera_id; ++id) is_shut_out_[id] = !was_seen_[id];
                break;
            case Event::came_out: is_shut_out_ = {}; break;
            case Event::set_out: check_move(game, who, place); break;
            case Event::blow_landed: blows.expect(is_in_reach(game, who), game, who, place); [[fallthrough]];
            case Event::blow_missed: add_clue(game, place); break;
            default: break;
        }
    }

    using ForEachObserver = std::array<bool, guard_count + 1>;

    std::deque<Clue> clues_;
    std::map<wary::Id, Vec> evidence_;
    ForEachObserver could_see_{};
    ForEachObserver was_seen_{};
    ForEachObserver was_struck_{};
    ForEachObserver is_shut_out_{};  ///< the thief is in the locker, and this observer did not see that
    std::map<std::pair<wary::Id, wary::Id>, Told> told_;
    std::array<Motor, guard_count> saved_motors_;
    double in_sight_at_ = -1;
    bool has_left_ = false;  ///< The thief left in this frame.
};

}  // namespace mansion
