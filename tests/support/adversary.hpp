#pragma once

// A seeded player who tries everything at once to fool a guard, and the promises that must hold afterwards.
// A brain is anything with the members of `PartsBrain`.

#include <wary/wary.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "support/random.hpp"

namespace adversary {

using Vec = glm::vec2;
using wary::Alert;
using wary::Id;
using wary::Phase;

/// What the engine tells a brain in one frame. The players' ids are 1 and 2.
struct Frame {
    wary::Eye<Vec> eye;
    wary::Span<const wary::Target<Vec>> players;
    wary::Span<const wary::Noise<Vec>> noises;
    wary::Span<const wary::Waypoint<Vec>> route;
    bool is_rooted = false;
    float dt = 0;
};

/// What a brain did, in order.
struct Deeds {
    std::vector<std::pair<Id, wary::AwarenessEvents>> events;
    std::vector<wary::Command<Vec>> commands;
    std::optional<Vec> facing;  ///< With none, the engine faces the guard along the walk, or at the foe.
};

/// A guard assembled by hand from `perceive`, `decide` and `apply`.
struct PartsBrain {
    wary::GuardProfile profile;
    std::array<wary::Awareness<Vec>, 3> known{};  ///< Stones, and the two players.
    wary::Melee<Vec> state{};

    explicit PartsBrain(const wary::GuardProfile& tuning) : profile(tuning) {}

    [[nodiscard]] wary::Melee<Vec> melee() const { return state; }
    [[nodiscard]] wary::Awareness<Vec> awareness(Id player) const { return known[player]; }

    void think(const Frame& frame, const wary::BoxQuery<Vec>& walls, Deeds& deeds) {
        const wary::AwarenessProfile& mind = profile.senses.awareness;
        keep(0, wary::advance(known[0], mind, {}, frame.dt), deeds);
        for (const auto& player : frame.players) {
            keep(player.id,
                 wary::perceive(known[player.id], profile.senses, frame.eye, player, walls, frame.dt), deeds);
        }
        for (const auto& noise : frame.noises) {
            const Id id = noise.source == wary::no_id ? 0 : noise.source;
            keep(id, wary::perceive(known[id], profile.senses, frame.eye, noise, walls), deeds);
        }
        keep(wary::decide(state, profile, known, {frame.eye.position, frame.route}, frame.dt), deeds);
        for (auto& each : known) each = wary::apply(each, mind, state).state;
    }

    template <class News>
    void tell(const News& news, Deeds& deeds) {
        const wary::AwarenessProfile& mind = profile.senses.awareness;
        if constexpr (std::is_same_v<News, wary::Stimulus<Vec>>) {
            keep(news.source, wary::apply(known[news.source], mind, news), deeds);
        } else if constexpr (std::is_empty_v<News>) {
            for (Id id = 0; id < 3; ++id) keep(id, wary::apply(known[id], mind, news), deeds);
            tell(std::is_same_v<News, wary::Wake> ? wary::Signal::resume : wary::Signal::abort, deeds);
        } else {
            keep(wary::apply(state, profile.melee, news), deeds);
        }
    }

private:
    template <class Step>
    void keep(Id id, const Step& step, Deeds& deeds) {
        known[id] = step.state;
        if (wary::any(step.events)) deeds.events.emplace_back(id == 0 ? wary::no_id : id, step.events);
    }

    void keep(const wary::MeleeStep<Vec>& step, Deeds& deeds) {
        state = step.state;
        deeds.commands.insert(deeds.commands.end(), step.commands.begin(), step.commands.end());
    }
};

/// What an engine does when it is sent somewhere that has no path.
enum class NoPath : std::uint8_t { refuses, arrives_short, pushes_on };

/// A yard, in metres times `metre`. Beyond x = 7 is a ledge, with a door to it. A curtain hides one corner.
template <class Brain>
struct Yard {
    float metre;
    Brain brain;
    float dt = 1.f / 60;
    NoPath no_path = NoPath::refuses;
    float run_speed = 4;
    bool is_door_open = false;
    bool is_rooted = false;
    bool is_awake = true;
    wary::Eye<Vec> eye{{0, 0}, {1, 0}};
    std::array<wary::Target<Vec>, 2> players{{{at(-90, 0), 1}, {at(-90, 90), 2}}};
    std::array<Vec, 2> velocities{Vec(0), Vec(0)};
    std::vector<wary::Waypoint<Vec>> route{{at(0, 0), 1}, {at(4, 0), 2, {1, 0}}};
    std::vector<wary::Box<Vec>> curtains{{at(-3, 2), at(3, 2.2f)}};
    std::vector<wary::Noise<Vec>> noises{};

    std::string broken{};        ///< The first promise that was broken.
    std::array<int, 3> blows{};  ///< Those that landed, by the player's id.
    std::array<int, 3> detections{};
    int swings = 0;
    int moves = 0;
    int waypoints_reached = 0;

    explicit Yard(const wary::GuardProfile& profile, float unit = 1) : metre(unit), brain(profile) {}

    [[nodiscard]] Vec at(float x, float y) const { return Vec(x, y) * metre; }

    template <class News>
    void tell(const News& news) {
        Deeds deeds;
        brain.tell(news, deeds);
        obey(deeds);
    }

    void jab(Id player) {
        has_hurt_[player] = true;
        tell(wary::damage_from(players[player - 1].position, player));
        tell(wary::Signal::hit);
    }

    void frame(float seconds) {
        for (std::size_t i = 0; i < 2; ++i) players[i].position += velocities[i] * seconds;
        walk(seconds);
        const bool was_moving = brain.melee().travel == wary::Travel::moving;
        Deeds deeds;
        brain.think({eye, players, noises, route, is_rooted, seconds}, walls(), deeds);
        obey(deeds);
        const wary::Melee<Vec> melee = brain.melee();
        waypoints_reached +=
            was_moving && melee.phase == Phase::patrol && melee.travel == wary::Travel::pausing ? 1 : 0;
        turn(deeds.facing);
        noises.clear();
        has_hurt_ = {};
    }

    /// Returns the time at which `is_done` first held, if it did.
    template <class Done>
    std::optional<float> play_until(float seconds, Done&& is_done) {
        for (int frames = 1; static_cast<float>(frames) * dt <= seconds; ++frames) {
            frame(dt);
            if (is_done()) return static_cast<float>(frames) * dt;
        }
        return std::nullopt;
    }

    void play(float seconds) {
        play_until(seconds, [] { return false; });
    }

    std::optional<float> next_blow(float seconds, Id player = 1) {
        return play_until(seconds, [this, player, before = blows[player]] { return blows[player] > before; });
    }

    void expect(bool holds, const char* promise) {
        if (!holds && broken.empty()) broken = promise;
    }

private:
    struct Told {
        bool seen = false;
        bool alert = false;
        bool hunting = false;
    };

    [[nodiscard]] wary::BoxQuery<Vec> walls() const { return wary::BoxQuery<Vec>(curtains); }
    [[nodiscard]] bool is_barred(Vec place) const {
        return !is_door_open && place.x > 7 * metre && eye.position.x <= 7 * metre;
    }
    [[nodiscard]] bool is_hidden(Id player) const {
        return wary::line_of_sight(wary::Ray<Vec>{eye.position, players[player - 1].position}, walls()) == 0;
    }

    void walk(float seconds) {
        if (!move_ || is_rooted) return;
        const Vec way = move_->position - eye.position;
        const float stride = (move_->phase == Phase::chase ? run_speed : 1.5f) * metre * seconds;
        const Vec next =
            glm::length(way) <= stride ? move_->position : eye.position + glm::normalize(way) * stride;
        if (!is_barred(next)) {
            if (next != eye.position) walked_ = next - eye.position;
            eye.position = next;
        } else if (no_path != NoPath::pushes_on) {
            end_move(no_path == NoPath::refuses ? wary::Mark::failed : wary::Mark::arrived);
        }
    }

    void end_move(wary::Mark mark) {
        const wary::ActionId action =
            std::exchange(move_, std::nullopt).value_or(wary::Command<Vec>{}).action;
        Deeds none;
        brain.tell(wary::Notify{action, mark}, none);
    }

    void turn(const std::optional<Vec>& given) {
        const wary::Melee<Vec> melee = brain.melee();
        const bool has_foe =
            melee.target != wary::no_id && melee.phase != Phase::search && melee.phase != Phase::investigate;
        const Vec usual = move_ ? walked_ : melee.facing;
        const Vec facing = given.value_or(has_foe ? melee.lead_position - eye.position : usual);
        if (facing != Vec(0)) eye.facing = facing;
    }

    void obey(const Deeds& deeds) {
        for (const auto& [id, events] : deeds.events) check(id, events);
        for (const wary::Command<Vec>& command : deeds.commands) {
            if (command.order == wary::Order::stop) move_.reset();
            if (command.order == wary::Order::move) move_ = command, ++moves;
            if (command.order == wary::Order::hitbox_off)
                expect(std::exchange(hitbox_on_, false), "a hitbox goes off once");
            if (command.order != wary::Order::hitbox_on) continue;
            expect(!std::exchange(hitbox_on_, true) && is_awake,
                   "a hitbox comes on once, and only while awake");
            ++swings;
            if (!command.in_reach) continue;
            ++blows[command.target];
            const wary::Target<Vec>& victim = players[command.target - 1];
            const wary::Weapon& weapon = brain.profile.melee.weapon;
            expect(!is_hidden(victim.id), "no blow lands behind cover");
            expect(glm::distance(eye.position, victim.position) - victim.radius <=
                       1.001f * (weapon.range + weapon.range_margin),
                   "no blow lands out of reach");
        }
        if (move_ && no_path == NoPath::refuses && is_barred(move_->position)) end_move(wary::Mark::failed);
    }

    /// One step may hold both of a pair of events, in either order.
    void toggle(bool& state, bool begins, bool ends, const char* promise) {
        expect(begins == ends || begins != state, promise);
        if (begins != ends) state = begins;
    }

    void check(Id id, const wary::AwarenessEvents& events) {
        const bool is_player = id != wary::no_id;
        Told& told = told_[is_player ? id : 0];
        toggle(told.seen, events.sight_gained, events.sight_lost, "sight is gained and lost in turn");
        toggle(told.hunting, events.detected, events.gave_up, "detecting and giving up come in turn");
        toggle(told.alert, events.became_suspicious, events.calmed || events.gave_up,
               "each alert begins and ends once");
        if (!is_player) return expect(!events.detected, "a stone is never detected");
        detections[id] += events.detected ? 1 : 0;
        const bool has_risen =
            events.detected || events.reacquired || (events.became_suspicious && !events.heard);
        expect(!has_risen || has_hurt_[id] || !is_hidden(id), "no alert rises by sight behind cover");
    }

    std::optional<wary::Command<Vec>> move_{};
    Vec walked_{1, 0};
    bool hitbox_on_ = false;
    std::array<bool, 3> has_hurt_{};
    std::array<Told, 3> told_{};
};

template <class Brain>
void cheat(Yard<Brain>& yard, Random& random) {
    const std::size_t index = random.one_in(4) ? 1 : 0;
    wary::Target<Vec>& player = yard.players[index];
    const Vec close_by = yard.eye.position + random.point<Vec>(1.2f * yard.metre);
    const Vec anywhere = random.point<Vec>(12 * yard.metre);
    switch (random.below(16)) {
        case 0:
        case 1: player.position = yard.at(9, 0) + random.point<Vec>(1.9f * yard.metre); break;
        case 2: player.position = anywhere; break;
        case 3: player.position = close_by; break;       // a dodge
        case 4: player.position = yard.at(0, 3); break;  // behind the curtain
        case 5: yard.velocities[index] = random.one_in(2) ? Vec(0) : random.point<Vec>(2 * yard.metre); break;
        case 6: player.light = std::array{0.f, 0.02f, 0.3f, 1.f}[random.below(4)]; break;
        case 7: yard.noises.push_back({anywhere, 25 * yard.metre}); break;
        case 8: yard.noises.push_back({player.position, 15 * yard.metre, 1, player.id}); break;
        case 9: player.position = close_by; [[fallthrough]];
        case 10: yard.jab(player.id); break;
        case 11: yard.is_door_open = !yard.is_door_open; break;
        case 12: yard.is_rooted = !yard.is_rooted; break;
        case 13: yard.frame(random.between(0.2f, 5)); break;  // a hitch
        case 14: ++yard.brain.profile.melee.weapon.tag; break;
        default:
            yard.is_awake = !random.one_in(3);
            yard.is_awake ? yard.tell(wary::Wake{}) : yard.tell(wary::KnockOut{});
    }
}

template <class Brain>
void stand_at_arms_length(Yard<Brain>& yard) {
    yard.curtains.clear();
    wary::Target<Vec>& player = yard.players[0];
    const int before = yard.blows[1] + yard.blows[2];  // The other player may be as near.
    const auto is_struck = [&] {
        const Vec front = yard.eye.position + glm::normalize(yard.eye.facing) * yard.metre;
        if (glm::distance(front, player.position) > 0.3f * yard.metre) player.position = front;
        return yard.blows[1] + yard.blows[2] > before;
    };
    if (glm::distance(yard.eye.position, yard.players[1].position) > 2 * yard.metre)
        yard.players[1].light = 0;
    yard.expect(yard.play_until(8, is_struck).has_value(), "a player at arm's length is struck within 8 s");
}

template <class Brain>
void wait_on_the_ledge(Yard<Brain>& yard, Random& random) {
    yard.is_door_open = false;
    yard.eye.position.x = std::min(yard.eye.position.x, 7 * yard.metre);
    yard.players[0].position = yard.at(random.between(8.8f, 11), random.between(-1, 1));
    yard.players[0].light = 1;
    yard.players[1].position = random.one_in(2) ? yard.at(10, 3) : yard.at(-900, 0);
    const auto is_detected = [&] {
        return yard.brain.awareness(1).alert == Alert::detected &&
               glm::length(yard.eye.position) < 8 * yard.metre;
    };
    yard.expect(yard.play_until(180, is_detected).has_value(),
                "a player who stands by the route is detected");

    if (random.one_in(2)) {
        // The guard may first cross the yard to search for the other player.
        const int before = yard.waypoints_reached;
        yard.expect(yard.play_until(90, [&] { return yard.waypoints_reached > before; }).has_value(),
                    "with no way, the guard returns to the route");
    } else {
        yard.play(random.between(0, 30));
        yard.is_door_open = true;
        const auto is_struck = [&, before = yard.blows] { return yard.blows != before; };
        yard.expect(yard.play_until(45, is_struck).has_value(),
                    "the guard comes within 45 s once a way opens");
    }
}

/// The defaults with only a cone and a weapon's range.
inline wary::GuardProfile plain_guard(float metre = 1) {
    wary::GuardProfile profile;
    profile.senses.vision = wary::Cone{wary::degrees(45), 20 * metre};
    profile.melee.weapon.range = 1.5f * metre;
    return profile;
}

/// Plays one history and one of the three endings. Returns the first promise that was broken, if any was.
template <class Brain>
std::string play_history(std::uint32_t seed, wary::GuardProfile (*profile_in)(float metre)) {
    Random random(seed);
    const float metre = std::array{1.f, 16.f, 100.f}[random.below(3)];
    Yard<Brain> yard(profile_in(metre), metre);
    yard.dt =
        1 / std::array{10.f, 10.f, 12.f, 15.f, 20.f, 30.f, 60.f, random.between(10, 240)}[random.below(8)];
    yard.no_path = static_cast<NoPath>(random.below(3));
    yard.players = {{{yard.at(9, 0), 1}, {yard.at(-14, 14), 2}}};
    for (std::uint32_t cheats = 1 + random.below(24); cheats > 0; --cheats) {
        cheat(yard, random);
        yard.play(random.between(0, random.one_in(4) ? 9 : 1.5f));
        for (auto& player : yard.players)
            player.position = glm::clamp(player.position, -14 * metre, 14 * metre);
    }

    yard.is_rooted = false;
    yard.is_awake = true;
    yard.tell(wary::Wake{});
    yard.velocities = {Vec(0), Vec(0)};
    random.one_in(3) ? stand_at_arms_length(yard) : wait_on_the_ledge(yard, random);
    return yard.broken;
}

}  // namespace adversary
