// A macro or a function that was declared before wary can change an answer, and still compile.
// .ci/includes runs this after each set of headers.

#include <wary/adapters/tiles.hpp>
#include <wary/crowd.hpp>
#include <wary/save.hpp>
#include <wary/wary.hpp>

#include <array>
#include <cmath>
#include <cstdio>

#if defined(QT_VERSION) && !(defined(slots) && defined(signals) && defined(emit))
#error "wary has taken Qt's keywords away"
#endif

namespace {

int failures = 0;

void expect(bool holds, const char* claim) {
    if (holds) return;
    std::printf("failed: %s\n", claim);
    ++failures;
}

const wary::Eye<glm::vec2> guard_eye{{0, 0}, {1, 0}};
const wary::Cone guard_cone{wary::degrees(60), 20};
const glm::vec2 hidden(8, 0);
const glm::vec2 exposed(3, 0);

/// The query holds a wall from 5 to 6 along X.
template <class Query>
void try_sight(const Query& query) {
    expect(wary::look(guard_eye, guard_cone, hidden, query).verdict == wary::Verdict::blocked,
           "a wall hides");
    expect(wary::look(guard_eye, guard_cone, exposed, query).verdict == wary::Verdict::seen,
           "open air does not hide");

    wary::Senses senses;
    senses.vision = guard_cone;
    wary::Crowd<glm::vec2> crowd(senses);
    const wary::ObserverHandle guard = crowd.add_observer({guard_eye});
    const wary::TargetHandle thief = crowd.add_target({hidden, 1});
    const wary::TargetHandle fool = crowd.add_target({exposed, 2});
    int detections = 0;
    for (int frame = 0; frame < 600; ++frame) {
        if (frame == 5) expect(!wary::load(crowd, wary::save(crowd)), "a crowd's save opens");
        for (const wary::CrowdEvent& event : crowd.update(query, 1.f / 60))
            detections += event.events.detected ? 1 : 0;
    }
    expect(crowd.awareness(guard, thief).threat.level == 0, "a wall hides in a crowd");
    expect(crowd.awareness(guard, fool).threat.detected && detections == 1,
           "a crowd detects, and says so once");
}

void try_hearing() {
    // The squares of these do not fit in a float, so GLM's own distance is infinite.
    const wary::Noise<glm::vec2> noise{{3e20f, 4e20f}, 1e21f};
    const auto sound =
        wary::hear(glm::vec2(0), wary::Hearing{}, noise, [](glm::vec2, glm::vec2) { return false; });
    expect(std::fabs(sound.stimulus.strength - 0.5f) < 1e-5f,
           "a noise at half its radius has half its strength");
}

void try_melee() {
    wary::MeleeProfile profile;
    profile.weapon.range = 4;
    wary::Melee<glm::vec2> melee;
    int blows = 0;
    for (int frame = 0; frame < 120; ++frame) {
        const auto step =
            wary::advance(melee, profile, {wary::Alert::detected, exposed, true, 2}, {}, 1.f / 60);
        melee = step.state;
        for (const auto& command : step.commands) blows += command.order == wary::Order::hitbox_on ? 1 : 0;
    }
    expect(blows == 1, "he equips and strikes once in two seconds");

    wary::SlotProfile sharing;
    sharing.max_attackers = 3;
    std::array<wary::SlotClaim, 5> claims{};
    claims.fill({true, false, 2});
    wary::share_slots(claims, sharing, 1);
    expect(claims[2].granted && !claims[3].granted, "three slots go to three enemies");
}

}  // namespace

int main() {
    const std::array<wary::Box<glm::vec2>, 1> walls{{{{5, -9}, {6, 9}}}};
    try_sight(wary::BoxQuery<glm::vec2>(walls));
    try_sight(wary::TileQuery(10, 10, [](int column, int /*row*/) { return column == 5; }));
    try_hearing();
    try_melee();
    return failures == 0 ? 0 : 1;
}
