// Walks every state that the machine can reach, under every input, beside a model of the engine.

#include "support/test.hpp"

#include <map>
#include <set>

namespace {

/// What an engine that obeys the commands believes. `obey` is false for a command that makes no sense.
struct Engine {
    bool moving = false;
    bool equipping = false;
    bool in_hand = false;
    bool hitbox = false;
    bool cancelled = false;
    vec2 goal{0};
    Id attacked = no_id;

    bool obey(const Command<vec2>& command, bool may_cancel_equip) {
        switch (command.order) {
            case Order::move:
                moving = true;
                goal = command.position;
                return !hitbox;
            case Order::stop: return std::exchange(moving, false);
            case Order::play: {
                const bool equip_left_open = equipping && !(cancelled && may_cancel_equip && !in_hand);
                equipping = command.phase == Phase::equip;
                cancelled = false;
                attacked = command.target;
                return !moving && !hitbox && !equip_left_open && (command.phase != Phase::attack || in_hand);
            }
            case Order::cancel: return !std::exchange(cancelled, true);
            case Order::weapon_in_hand: return equipping && !std::exchange(in_hand, true);
            case Order::equipped: return in_hand && std::exchange(equipping, false);
            case Order::weapon_away: return std::exchange(in_hand, false) && (!equipping || may_cancel_equip);
            case Order::hitbox_on:
                return !moving && !cancelled && command.target == attacked && !std::exchange(hitbox, true);
            case Order::hitbox_off: return std::exchange(hitbox, false);
            case Order::face: return !moving && command.phase <= Phase::search;
        }
        return false;
    }
};

struct Node {
    Melee<vec2> melee;
    Engine engine;
};

/// All that can change what happens next. Action ids only ever matter as current or old.
auto key_of(const Node& node) {
    const Melee<vec2>& m = node.melee;
    const Engine& e = node.engine;
    const auto flags = std::array{m.weapon_in_hand, m.equipped, m.hitbox_on, m.engaged,  e.moving,
                                  e.equipping,      e.in_hand,  e.hitbox,    e.cancelled};
    const bool on_foot = m.phase <= Phase::chase || m.phase == Phase::back_off;
    return std::tuple(m.phase, m.travel, flags, m.marks, m.weapon, m.waypoint, on_foot ? m.clue.x : 0,
                      m.action_seconds, m.pause_seconds, m.immunity_seconds, m.target,
                      on_foot ? m.search_point : 0, on_foot ? m.goal.x : 0, m.facing.y, m.progress);
}

/// An engine that has only the standing orders is where the one that obeyed every command is.
bool standing_orders_agree(const Node& node) {
    Engine loaded;
    loaded.equipping = true;  // so that it takes the weapon
    for (const Command<vec2>& command : standing_orders(node.melee)) {
        static_cast<void>(loaded.obey(command, false));
    }
    const Engine& engine = node.engine;
    return loaded.moving == engine.moving && (!loaded.moving || loaded.goal == engine.goal) &&
           loaded.in_hand == engine.in_hand && loaded.hitbox == engine.hitbox;
}

/// A patrol's move is to a waypoint of the present route, and a search's to its lead or a present point.
bool goal_is_current(const Melee<vec2>& melee, const Situation<vec2>& situation) {
    if (melee.travel != Travel::moving || melee.phase > Phase::chase) return true;
    if (melee.phase == Phase::patrol) {
        return std::any_of(situation.route.begin(), situation.route.end(),
                           [&](const Waypoint<vec2>& waypoint) { return waypoint.position == melee.goal; });
    }
    const Span<const vec2> points = situation.search_points;
    return melee.goal == melee.lead_position ||
           std::find(points.begin(), points.end(), melee.goal) != points.end();
}

bool progress_fits(const Melee<vec2>& melee) {
    const Progress progress = progress_of(melee);
    if (melee.phase == Phase::investigate || melee.phase == Phase::search) return progress != Progress::none;
    const bool is_idle = melee.phase == Phase::patrol && melee.target == no_id;
    const bool is_down = melee.phase == Phase::suspended || melee.phase == Phase::dead;
    return progress == Progress::none || !(is_idle || is_down);
}

class Explorer {
public:
    explicit Explorer(const MeleeProfile& profile) : profile_(profile) {}

    void explore() {
        queue_ = {Node{}};
        while (!queue_.empty()) {
            const Node node = queue_.back();
            queue_.pop_back();
            if (!visited_.insert(key_of(node)).second) continue;
            phases.insert(node.melee.phase);
            try_every_input(node);
            if (!recovers(node.melee)) ++stuck;
            if (!standing_orders_agree(node)) ++faults;
            if (!progress_fits(node.melee)) ++faults;
        }
    }

    std::set<Phase> phases;
    int faults = 0;
    int stuck = 0;

private:
    void follow(Node node, const MeleeStep<vec2>& step) {
        bool sound = !step.commands.overflowed();
        for (const Command<vec2>& command : step.commands) {
            sound = node.engine.obey(command, profile_.cancel_interrupted_equip) && sound;
        }
        const Melee<vec2>& melee = step.state;
        const Engine& engine = node.engine;
        sound = sound && engine.hitbox == melee.hitbox_on && engine.in_hand == melee.weapon_in_hand &&
                engine.moving == (melee.travel == Travel::moving) &&
                (!engine.hitbox || melee.phase == Phase::attack) &&
                (!engine.equipping || melee.phase == Phase::equip ||
                 (profile_.cancel_interrupted_equip && !engine.in_hand));
        if (sound) {
            queue_.push_back({melee, engine});
        } else {
            ++faults;
        }
    }

    void try_every_input(const Node& node) {
        const Melee<vec2>& melee = node.melee;
        for (const Signal signal : {Signal::hit, Signal::death, Signal::abort, Signal::resume}) {
            follow(node, apply(melee, profile_, signal));
        }
        // Sent from every state, each mark comes on time, early and doubled.
        for (const Mark mark : {Mark::active, Mark::inactive, Mark::finished, Mark::arrived, Mark::failed}) {
            Node told = node;
            if (mark >= Mark::arrived)
                told.engine.moving = melee.phase == Phase::attack && node.engine.moving;
            follow(told, apply(melee, profile_, Notify{melee.action, mark}));

            const MeleeStep<vec2> late = apply(melee, profile_, Notify{melee.action - 1, mark});
            if (!late.commands.empty() || key_of({late.state, node.engine}) != key_of(node)) ++faults;
        }
        for (const Lead<vec2>& lead : leads_) {
            for (int variant = 0; variant < 6; ++variant) {
                MeleeProfile profile = profile_;
                profile.weapon.tag = variant == 1 ? 1 : 0;
                Situation<vec2> situation{{0, 0}, route_, search_points_, true, variant != 2};
                if (variant == 4) situation = {{0, 0}, other_route_, other_search_points_};
                if (variant == 5) situation = {};
                const MeleeStep<vec2> step = advance(melee, profile, lead, situation, variant == 3 ? 8 : 1);
                if (!goal_is_current(step.state, situation)) ++faults;
                follow(node, step);
            }
        }
    }

    /// With no notify ever again, he still gets back to his route and still attacks.
    [[nodiscard]] bool recovers(const Melee<vec2>& from) const {
        const auto reaches = [&](const Lead<vec2>& lead, Order order, Phase phase) {
            Melee<vec2> melee = apply(from, profile_, Signal::resume).state;
            for (int second = 0; second < 30; ++second) {
                const MeleeStep<vec2> step = advance(melee, profile_, lead, {{0, 0}, route_}, 1);
                for (const Command<vec2>& command : step.commands) {
                    if (command.order == order && command.phase == phase) return true;
                }
                melee = step.state;
            }
            return false;
        };
        return from.phase == Phase::dead || (reaches({}, Order::move, Phase::patrol) &&
                                             reaches(leads_.back(), Order::play, Phase::attack));
    }

    MeleeProfile profile_;
    std::array<Waypoint<vec2>, 2> route_{{{{50, 0}, 2}, {{0, 0}, 0, {0, 1}}}};
    std::array<Waypoint<vec2>, 1> other_route_{{{{60, 0}, 1}}};
    std::array<vec2, 1> search_points_{{{30, 50}}};
    std::array<vec2, 1> other_search_points_{{{40, 50}}};
    std::array<Lead<vec2>, 8> leads_{{{},
                                      {Alert::suspicious, {20, 0}},
                                      {Alert::searching, {20, 0}, false, 1},
                                      {Alert::detected, {20, 0}, true, 1},
                                      {Alert::detected, {0, 0}, false, 1},
                                      {Alert::detected, {0.25f, 0}, true, 1},
                                      {Alert::detected, {-1, 0}, true, 2},
                                      {Alert::detected, {1, 0}, true, 1}}};
    std::vector<Node> queue_;
    std::set<decltype(key_of(Node{}))> visited_;
};

}  // namespace

TEST_CASE("no melee state is stuck, equips begin and end once, and no hitbox is left on", "[melee]") {
    MeleeProfile profile;
    profile.timing = GENERATE(Timing::durations, Timing::notifies);
    profile.cancel_interrupted_equip = GENERATE(false, true);
    // Four runs cover every pair of the three choices.
    profile.sheathe_on_giving_up = profile.cancel_interrupted_equip == (profile.timing == Timing::notifies);
    profile.weapon.range = 2;
    profile.weapon.least_range = 0.5f;
    profile.repath_distance = 0.1f;
    profile.weapon.equip = profile.weapon.sheathe = {3, {{2, 2}}, 3};
    profile.weapon.attack = {5, {{2, 3}, {4, 5}}, 3};
    profile.stagger = {2, {}, 2};
    profile.immunity_seconds = profile.move_timeout_seconds = 2;

    Explorer explorer(profile);
    explorer.explore();
    CHECK(explorer.faults == 0);
    CHECK(explorer.stuck == 0);
    CHECK(explorer.phases.size() == (profile.sheathe_on_giving_up ? 13U : 12U));
}
