// With its two times at 0, a crowd must not differ at all from the pure functions in a loop.

#include "support/crowd.hpp"

namespace {

constexpr std::size_t guard_count = 14;
constexpr std::size_t target_count = 9;

std::array<Senses, 2> two_kinds_of_guard() {
    std::array<Senses, 2> kinds{};
    kinds[0].vision.zones = {{{degrees(25), 14}}, {{degrees(100), 7}, 0.5f}, {{degrees(180), 1.5f}}};
    kinds[0].vision.range_margin = 2;
    kinds[0].vision.angle_margin = degrees(8);
    kinds[0].vision.min_exposure = 0.2f;
    kinds[0].awareness.threat = {3, 0.2f, 2, 0.5f};
    kinds[1].vision.zones = {{{degrees(50), 10}, 1, degrees(30)}};
    kinds[1].vision.body_test = BodyTest::first_clear;
    kinds[1].hearing.acuity = 1.5f;
    kinds[1].awareness = {{1, 0.1f, 1}, 0.3f, 0.1f, 1, 0.3f, 2, 3, 4};
    kinds[1].awareness.reacquire_share = 0.3f;
    kinds[1].awareness.kinds = {{1, 2, Role::evidence}};
    return kinds;
}

template <class Vec>
class Twins {
public:
    int detections = 0;

    Twins(std::uint32_t seed, bool has_walls)
        : random_(seed), crowd_(kinds_[0], no_waiting()), boxes_(has_walls ? 12 : 0) {
        crowd_.set_senses(1, kinds_[1]);
        for (Box<Vec>& box : boxes_) {
            box = {place(), Vec(0), random_.one_in(3) ? 0.5f : 1.f};
            box.high = box.low + random_.point<Vec>(5);
        }
        for (std::size_t g = 0; g < guard_count; ++g) {
            guards_[g] = crowd_.add_observer({{place(), random_.point<Vec>(1), Vec(dvec3(0, 0, 1)), g}});
        }
        for (std::size_t t = 0; t < target_count; ++t) {
            Target<Vec> target{place(), t + guard_count - 2};  // the first two are also guards
            target.kind = t == 5 ? 1 : 0;
            if (t % 2 == 0) target.points = {{random_.point<Vec>(1), 2}, {random_.point<Vec>(1), 1}};
            targets_[t] = crowd_.add_target(target, teams_[t] = 1);
        }
        for (auto& row : disguises_) row.fill(1);
    }

    void frame() {
        const float dt = random_.between(0.02f, 0.08f);
        if (random_.one_in(150)) retune(random_.below(2));
        if (random_.one_in(100)) vehicle_ = random_.one_in(2) ? Vec(0) : random_.point<Vec>(3);
        for (std::size_t g = 0; g < guard_count; ++g) wander(g, dt);
        for (std::size_t t = 0; t < target_count; ++t) wander(t);
        std::string expected = random_.one_in(8) ? give_news() : "";
        if (random_.one_in(25)) expected += make_noise();
        for (std::size_t g = 0; g < guard_count; ++g) {
            for (std::size_t t = 0; t <= target_count; ++t) expected += step_plainly(g, t, dt);
        }

        std::string actual;
        for (const CrowdEvent& event : crowd_.update(BoxQuery<Vec>(boxes_), dt)) {
            actual +=
                line(event.observer.index, event.target ? event.target.index : target_count, event.events);
            detections += event.events.detected ? 1 : 0;
        }
        REQUIRE(actual == expected);
        const std::size_t g = random_.below(guard_count);
        for (std::size_t t = 0; t <= target_count; ++t) {
            REQUIRE(kept_of(crowd_.awareness(guards_[g], handle_of(t))) == kept_of(plain_[g][t]));
        }
        CHECK(crowd_.lead(guards_[g]).position ==
              choose_lead(plain_[g], senses_of(g).awareness, crowd_.find(guards_[g])->eye.position, no_id)
                  .position);
    }

private:
    static std::string line(std::size_t guard, std::size_t target, const AwarenessEvents& events) {
        return any(events) ? std::to_string(guard) + ">" + std::to_string(target) + " " + words(events) + "\n"
                           : "";
    }

    /// A crowd keeps no pair to count the unseen time of an empty meter in, or to hold a failure that is
    /// over.
    static Awareness<Vec> kept_of(Awareness<Vec> state) {
        if (state.threat.level == 0) state.threat.unseen_seconds = 0;
        if (!state.pursuit.failed && !state.pursuit.retrying) {
            state.pursuit.place = Vec(0);
            state.pursuit.distance = 0;
        }
        return state;
    }

    Vec place() { return random_.point<Vec>(Vec::length() == 2 ? 22 : 10); }
    [[nodiscard]] TargetHandle handle_of(std::size_t t) const {
        return t < target_count ? targets_[t] : TargetHandle{};
    }
    [[nodiscard]] const Senses& senses_of(std::size_t g) const {
        return kinds_[crowd_.find(guards_[g])->tuning];
    }

    [[nodiscard]] bool minds(std::size_t g, std::size_t t) const {
        const Observer<Vec>& guard = *crowd_.find(guards_[g]);
        return guard.enabled &&
               (t == target_count || ((guard.watches & teams_[t]) != 0 && crowd_.find(targets_[t])->id != g));
    }

    void retune(TuningId id) {
        Senses& senses = kinds_[id];
        senses.vision.zones[0].cone = {degrees(random_.between(5, 120)), random_.between(6, 20)};
        senses.awareness.memory_seconds = random_.between(1, 8);
        senses.awareness.investigate_seconds = random_.between(0, 4);
        crowd_.set_senses(id, senses);
    }

    void wander(std::size_t g, float dt) {
        Observer<Vec>& guard = *crowd_.find(guards_[g]);
        if (g % 5 == 0) {
            cameras_[g] = advance(cameras_[g], {}, dt).state;
            const Eye<Vec> mount{guard.eye.position, Vec(dvec3(1, 0, 0)), guard.eye.up, g};
            guard.eye = camera_eye(cameras_[g], mount);
            return;
        }
        guard.eye.position = random_.one_in(400) ? place() : guard.eye.position + random_.point<Vec>(0.2f);
        guard.eye.facing =
            random_.one_in(200) ? random_.point<Vec>(9) : guard.eye.facing + random_.point<Vec>(0.06f);
        if (random_.one_in(100)) guard.enabled = !random_.one_in(5);
        if (random_.one_in(100)) guard.watches = 1 + random_.below(3);
        if (random_.one_in(100)) guard.tuning = random_.below(2);
        if (random_.one_in(100)) guard.eye.sensitivity = random_.between(0, 2);
        if (random_.one_in(100)) guard.eye.sweep.high = degrees(random_.one_in(4) ? 60 : 0);
    }

    void wander(std::size_t t) {
        Target<Vec>& target = *crowd_.find(targets_[t]);
        target.velocity = t == 3 ? vehicle_ : random_.point<Vec>(0.3f);
        if (t == 3 && glm::length(target.position) > 20) target.position = place();
        if (t % 2 == 0) target.points[0].offset = random_.point<Vec>(1);
        target.position = random_.one_in(600) ? place() : target.position + target.velocity;
        if (random_.one_in(300)) target.kind = target.kind == 0 ? 1 : 0;
        if (random_.one_in(60)) target.light = random_.between(0, 1.5f);
        if (random_.one_in(200)) target.radius = random_.one_in(2) ? 0 : random_.between(0, 3);
        if (random_.one_in(400)) crowd_.set_teams(targets_[t], teams_[t] = 1 + random_.below(2));
        if (random_.one_in(100)) {
            const std::size_t g = random_.below(guard_count);
            crowd_.set_disguise(guards_[g], targets_[t], disguises_[g][t] = random_.one_in(2) ? 1 : 0.5f);
        }
    }

    std::string give_news() {
        const std::size_t g = random_.below(guard_count);
        const std::size_t t = random_.below(target_count);
        const Target<Vec>& target = *crowd_.find(targets_[t]);
        const auto tell = [&](const auto& news) {
            crowd_.apply(guards_[g], targets_[t], news);
            const auto step = wary::apply(plain_[g][t], senses_of(g).awareness, news);
            plain_[g][t] = step.state;
            return line(g, t, step.events);
        };
        Stimulus<Vec> clue =
            random_.one_in(2) ? damage_from(place(), target.id) : search_order(place(), target.id);
        clue.kind = target.kind;
        if (random_.one_in(4)) return tell(Forget{});
        return random_.one_in(3) ? tell(static_cast<Progress>(random_.below(4))) : tell(clue);
    }

    std::string make_noise() {
        const std::size_t t = random_.below(target_count + 1);
        const Noise<Vec> noise{place(), 12, 1, t < target_count ? crowd_.find(targets_[t])->id : no_id, 7};
        crowd_.make_noise(noise, handle_of(t));
        std::string lines;
        for (std::size_t g = 0; g < guard_count; ++g) {
            if (!minds(g, t)) continue;
            const auto step = perceive(plain_[g][t], senses_of(g), crowd_.find(guards_[g])->eye, noise,
                                       BoxQuery<Vec>(boxes_));
            plain_[g][t] = step.state;
            lines += line(g, t, step.events);
        }
        return lines;
    }

    std::string step_plainly(std::size_t g, std::size_t t, float dt) {
        Target<Vec> target = t < target_count ? *crowd_.find(targets_[t]) : Target<Vec>{};
        target.disguise = t < target_count && minds(g, t) ? disguises_[g][t] : 0;
        const auto step = perceive(plain_[g][t], senses_of(g), crowd_.find(guards_[g])->eye, target,
                                   BoxQuery<Vec>(boxes_), dt);
        plain_[g][t] = step.state;
        return line(g, t, step.events);
    }

    Random random_;
    std::array<Senses, 2> kinds_ = two_kinds_of_guard();
    Crowd<Vec> crowd_;
    std::vector<Box<Vec>> boxes_;
    std::array<Camera, guard_count> cameras_{};
    Vec vehicle_{0};
    std::array<ObserverHandle, guard_count> guards_{};
    std::array<TargetHandle, target_count> targets_{};
    std::array<Teams, target_count> teams_{};
    std::array<std::array<float, target_count>, guard_count> disguises_{};
    std::array<std::array<Awareness<Vec>, target_count + 1>, guard_count>
        plain_{};  ///< the last is for stones
};

}  // namespace

TEMPLATE_TEST_CASE("with no waiting, a crowd's events and states equal the plain loop's", "[crowd]", vec2,
                   dvec3) {
    const bool has_walls = GENERATE(false, true);
    Twins<TestType> twins(GENERATE(1U, 2U), has_walls);
    for (int frame = 0; frame < 1000; ++frame) twins.frame();
    CHECK(twins.detections > 20);
}
