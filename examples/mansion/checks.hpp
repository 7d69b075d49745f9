#pragma once

// What must hold whatever a thief does. Sight and reach are worked out again here from the plan's
// blocks, with neither wary nor Bullet.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <deque>
#include <map>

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

class Checks {
public:
    static constexpr double return_seconds = 150;  ///< a guard who is never found lies for 90 of them
    static constexpr double clue_seconds = 120;    ///< how old a clue may be when he sets out for it

    Check hidden{"nobody is detected while hidden"};
    Check wandering{"no guard goes where nothing was sensed"};
    Check blows{"no blow lands out of reach, or through a floor or wall"};
    Check returning{"every guard is back on his route within 150 s"};
    Check loads{"a guard who was walking walks on after a load"};
    double slowest_return = 0;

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
        for (const wary::CrowdEvent& event : game.minds.events) {
            if (!event.events.detected && !event.events.reacquired) continue;
            const wary::Id id = event.observer_id;
            hidden.expect(event.target_id == thief_id && (could_see_[id] || was_struck_[id]), game, id,
                          thief.pose.feet);
        }
        was_struck_ = {};
        for (const Happening& deed : game.engine.deeds) note(game, deed);
        if (!thief.is_present) await_returns(game);
    }

    void compare(const Game& saved, const Game& loaded) {
        for (std::size_t i = 0; i < guard_count; ++i) {
            const Path& before = saved.engine.motors[i].path;
            const Path& after = loaded.engine.motors[i].path;
            if (!before.is_whole || before.corners.empty()) continue;
            loads.expect(!after.corners.empty() && after.corners.back() == before.corners.back(), loaded, i,
                         before.corners.back());
        }
    }

    [[nodiscard]] bool is_anyone_away() const {
        return std::count(is_away_.begin(), is_away_.end(), true) > 0;
    }

private:
    struct Clue {
        double seconds;
        Vec place;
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
        const wary::Senses& senses = is_camera ? game.minds.tuning.lens : game.minds.profile_of(id).senses;
        const std::array<Vec, 4> limbs = scene.thief.limbs();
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
        const wary::Melee<Vec>& melee = game.minds.melees[guard];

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

    void check_blow(const Game& game, wary::Id guard, Vec feet) {
        const wary::Weapon weapon = duties[guard].is_archer ? weapons::bow() : weapons::sword();
        const Vec thief = game.engine.scene.thief.pose.feet;
        blows.expect(glm::distance(feet, thief) <=
                             std::max(weapon.reach, weapon.range + weapon.range_margin) + 0.001f &&
                         !is_blocked(game, feet + chest_height, thief + chest_height, {Material::rail}),
                     game, guard, feet);
    }

    void note(const Game& game, const Happening& happening) {
        const auto [event, who, place] = happening;
        switch (event) {
            case Event::left:
                left_at_ = game.engine.scene.seconds;
                is_away_.fill(true);
                is_shut_out_ = {};
                break;
            case Event::footstep:
            case Event::stone: add_clue(game, place); break;
            case Event::knocked_out:
            case Event::door_left_open: evidence_[who] = place; break;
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
            case Event::blow_landed: check_blow(game, who, place); [[fallthrough]];
            case Event::blow_missed: add_clue(game, place); break;
            default: break;
        }
    }

    void await_returns(const Game& game) {
        const double waited = game.engine.scene.seconds - left_at_;
        for (std::size_t i = 0; i < guard_count; ++i) {
            const bool is_back = game.is_on_route(i) &&
                                 game.minds.crowd.lead(game.minds.observers[i]).alert == wary::Alert::unaware;
            if (!is_away_[i] || (!is_back && waited <= return_seconds)) continue;
            is_away_[i] = false;
            slowest_return = std::max(slowest_return, waited);
            returning.expect(is_back, game, i, game.engine.scene.guards[i].feet);
        }
    }

    using ForEachObserver = std::array<bool, guard_count + 1>;

    std::deque<Clue> clues_;
    std::map<wary::Id, Vec> evidence_;
    ForEachObserver could_see_{};
    ForEachObserver was_seen_{};
    ForEachObserver was_struck_{};
    ForEachObserver is_shut_out_{};  ///< the thief is in the locker, and this observer did not see him go in
    std::array<bool, guard_count> is_away_{};
    double in_sight_at_ = -1;
    double left_at_ = 0;
};

}  // namespace mansion
