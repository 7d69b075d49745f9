#pragma once

// Puts what happens into words.

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "mansion/game.hpp"

namespace mansion {

inline std::string name_of(wary::Id id) {
    if (id < guard_count) return duties[id].name;
    return id == camera_id ? "The camera" : "The thief";
}

class Timeline {
public:
    struct Line {
        double seconds;
        std::vector<std::string> subjects;
        std::string deed;  ///< in the past tense, which serves for one subject or many

        [[nodiscard]] std::string text() const {
            std::string words = subjects[0];
            for (std::size_t i = 1; i < subjects.size(); ++i) {
                words += (i + 1 == subjects.size() ? " and " : ", ") + subjects[i];
            }
            return words + " " + deed + ".";
        }
    };

    std::vector<Line> lines;

    /// Those who do the same thing within two seconds share a line.
    void add(const Game& game, const std::string& subject, const std::string& deed) {
        if (deed.empty()) return;
        const double now = game.engine.scene.seconds;
        for (auto line = lines.rbegin(); line != lines.rend() && now - line->seconds < 2; ++line) {
            if (line->deed != deed) continue;
            if (std::count(line->subjects.begin(), line->subjects.end(), subject) == 0)
                line->subjects.push_back(subject);
            return;
        }
        lines.push_back({now, {subject}, deed});
    }

    /// Call it after every frame.
    void record(const Game& game) {
        for (const Happening& cause : game.engine.happenings) add(game, subject_of(cause), deed_of(cause));
        for (const wary::CrowdEvent& event : game.events) {
            add(game, name_of(event.observer_id), deed_of(event));
            if (event.called_out) note_call(game, event.observer_id);
        }
        for (const Happening& deed : game.engine.deeds) add(game, subject_of(deed), deed_of(deed));

        for (std::size_t i = 0; i < guard_count; ++i) follow(game, i);
    }

private:
    struct Last {
        wary::Phase phase = wary::Phase::patrol;
        bool is_away = false;
        bool abandoned = false;
    };

    static std::string subject_of(const Happening& happening) {
        return happening.who >= first_door_id ? "A door" : name_of(happening.who);
    }

    static std::string deed_of(const Happening& happening) {
        const bool is_archer = happening.who < guard_count && duties[happening.who].is_archer;
        switch (happening.event) {
            case Event::came: return "came in at the gate";
            case Event::left: return "got away";
            case Event::stone: return "threw a stone";
            case Event::knocked_out: return "was knocked out";
            case Event::struck: return "was clubbed, but stayed standing";
            case Event::woke: return "came round";
            case Event::left_open: return "was left open";
            case Event::door_shut: return "was shut again";
            case Event::hid: return "hid in the locker";
            case Event::came_out: return "came out of the locker";
            case Event::took_jewel: return "took the jewel";
            case Event::climbed:
                return happening.place == balcony ? "climbed out to the balcony" : "dropped to the garden";
            case Event::blow_landed: return is_archer ? "hit the thief with an arrow" : "cut the thief";
            case Event::blow_missed: return "missed";
            default: return {};
        }
    }

    static std::string deed_of(const wary::CrowdEvent& event) {
        const wary::AwarenessEvents& fired = event.events;
        if (fired.discovered)
            return fired.kind == kind::body ? "found " + name_of(event.target_id) + " on the floor"
                                            : "noticed an open door";
        if (fired.detected || fired.reacquired) return "spotted the thief";
        if (fired.search_began && event.observer_id != camera_id) return "began to look for the thief";
        if (fired.heard && fired.kind == kind::clatter) return "heard it fall";
        if (!fired.became_suspicious) return {};
        if (fired.heard) return fired.kind == kind::footstep ? "heard footsteps" : "heard fighting";
        return fired.kind == kind::intruder ? "glimpsed someone" : "";
    }

    /// Shouts and alarms are repeated while the thief is in sight, and only the first gets a line.
    void note_call(const Game& game, wary::Id who) {
        const double now = game.engine.scene.seconds;
        if (std::exchange(quiet_at_[who], now + 10) > now) return;
        add(game, name_of(who), who == camera_id ? "set off the alarm" : "shouted for help");
    }

    void follow(const Game& game, std::size_t guard) {
        const wary::Phase phase = game.melee(guard).phase;
        const wary::Awareness<Vec> awareness = game.awareness(guard);
        const Last last = last_[guard];
        const bool patrols = phase == wary::Phase::patrol;
        const Last now{phase, !patrols || (last.is_away && !game.is_on_route(guard)),
                       awareness.pursuit.abandoned};
        const auto tell = [&](bool happened, const char* deed) {
            if (happened) add(game, name_of(guard), deed);
        };
        tell(phase == wary::Phase::back_off && last.phase != phase, "backed off to shoot");
        const Duty& duty = duties[guard];
        const bool is_leashed = glm::distance(awareness.pursuit.place, duty.route[0].position) > duty.leash;
        tell(now.abandoned && !last.abandoned,
             is_leashed ? "stayed behind to keep watch" : "could not reach the thief, and gave up");
        tell(last.abandoned && awareness.pursuit.retrying && !is_leashed,
             "tried again for a way to the thief");
        tell(last.is_away && !now.is_away, "went back on duty");
        last_[guard] = now;
    }

    std::array<Last, guard_count> last_;
    std::array<double, guard_count + 1> quiet_at_{};
};

}  // namespace mansion
