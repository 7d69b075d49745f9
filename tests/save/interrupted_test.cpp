// A save or a shift of the origin, at any moment, changes nothing that follows.

#include "support/crowd.hpp"

#include <wary/save.hpp>

namespace {

/// Guards of two kinds and their thieves jump about on whole numbers, so that a shift rounds nothing.
/// Half of the rays are answered after the resolve.
struct Bazaar {
    Crowd<vec2> crowd;
    Random random{5};
    vec2 origin{0};

    explicit Bazaar(const CrowdProfile& profile) : crowd(steady_senses(0.5f), profile) {
        Senses forgetful = steady_senses(0.1f);
        forgetful.awareness.memory_seconds = 1;
        crowd.set_senses(1, forgetful);
        for (TuningId i = 0; i < 6; ++i) {
            crowd.add_observer(
                {{step(12), {1, 0}, {0, 0}, i, 0.75f, {degrees(i == 0 ? -20.f : 0.f)}}, all_teams, i % 2});
            Target<vec2> thief{step(12), 100 + i};
            thief.kind = static_cast<Kind>(i);
            if (i % 2 == 0) thief.points = {{{0, 2}}, {{0, -2}}};
            crowd.add_target(thief);
        }
    }

    vec2 step(float most) { return glm::round(random.point<vec2>(most)); }

    /// All that a game could see of a frame, measured from the first origin.
    struct Seen {
        std::vector<RayRequest<vec2>> rays;
        std::vector<CrowdEvent> events;
        std::vector<Lead<vec2>> leads;
    };

    template <class Interrupt>
    Seen frame(Interrupt&& interrupt) {
        stir();
        static_cast<void>(crowd.plan(1.f / 16));
        interrupt(*this);
        Seen seen;
        for (RayRequest<vec2> request : crowd.last_rays()) {
            request.ray.from -= origin;
            request.ray.to -= origin;
            seen.rays.push_back(request);
        }
        answer(seen.rays, 0);
        interrupt(*this);
        for (const CrowdEvent& event : crowd.resolve()) seen.events.push_back(event);
        interrupt(*this);
        answer(seen.rays, 1);
        for (std::uint32_t i = 0; i < 6; ++i) {
            Lead<vec2>& lead = seen.leads.emplace_back(crowd.lead({i, 1}));
            if (lead.alert != Alert::unaware) lead.position -= origin;
        }
        return seen;
    }

private:
    void stir() {
        const ObserverHandle guard{random.below(6), 1};
        const TargetHandle thief{random.below(6), 1};
        Eye<vec2>& eye = crowd.find(guard)->eye;
        vec2& place = crowd.find(thief)->position;
        place = glm::clamp(place + step(3), origin - 12.f, origin + 12.f);
        if (random.one_in(3)) eye.facing = step(3);
        if (random.one_in(20)) crowd.make_noise({place, 9, 0.5f}, thief);
        if (random.one_in(40)) crowd.make_noise({eye.position, 5});
        if (random.one_in(40)) crowd.apply(guard, thief, damage_from(place, no_id));
    }

    /// A wall runs along y = 0.5.
    void answer(const std::vector<RayRequest<vec2>>& rays, Ticket half) {
        for (const auto& [ticket, ray] : rays) {
            if (ticket % 2 == half) REQUIRE(crowd.answer(ticket, (ray.from.y > 0) != (ray.to.y > 0)));
        }
    }
};

template <class Interrupt>
void check_interrupted(Interrupt&& interrupt) {
    CrowdProfile profile = GENERATE(CrowdProfile{}, CrowdProfile::frugal());
    profile.ray_budget = GENERATE(0U, 2U);
    profile.max_wait_seconds = 0.25f;
    Bazaar straight(profile);
    Bazaar interrupted(profile);
    std::size_t events = 0;
    for (int frame = 0; frame < 250; ++frame) {
        CAPTURE(frame);
        const Bazaar::Seen expected = straight.frame([](Bazaar& /*bazaar*/) {});
        const Bazaar::Seen seen = interrupted.frame(interrupt);
        REQUIRE(seen.rays == expected.rays);
        REQUIRE(seen.events == expected.events);
        REQUIRE(seen.leads == expected.leads);
        events += seen.events.size();
    }
    CHECK(events > 50);
}

}  // namespace

TEST_CASE("a crowd whose answers come late may be saved and loaded at any moment", "[save]") {
    check_interrupted([](Bazaar& bazaar) { REQUIRE_FALSE(load(bazaar.crowd, save(bazaar.crowd))); });
}

TEST_CASE("a crowd whose answers come late may be shifted at any moment", "[crowd]") {
    check_interrupted([](Bazaar& bazaar) {
        bazaar.crowd.shift_origin({64, -32});
        bazaar.origin += vec2(64, -32);
    });
}
