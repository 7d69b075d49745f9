// The only file of this benchmark that includes wary.

#include <wary/crowd.hpp>

#include <utility>
#include <vector>

#include "../../clock.hpp"
#include "contender.hpp"

namespace {

wary::CrowdProfile profile_of(const CrowdSetup& setup) {
    wary::CrowdProfile profile = setup.frugal ? wary::CrowdProfile::frugal() : wary::CrowdProfile{};
    profile.ray_budget = setup.ray_budget;
    profile.tolerance = setup.tolerance.value_or(profile.tolerance);
    profile.max_age_seconds = setup.max_age_seconds.value_or(profile.max_age_seconds);
    profile.notice_seconds = setup.notice_seconds.value_or(profile.notice_seconds);
    return profile;
}

/// Its frame includes writing everyone's pose into the crowd.
template <class Vec>
class CrowdLoop final : public Contender<Vec> {
public:
    CrowdLoop(const Scene<Vec>& scene, const CrowdSetup& setup)
        : level_(scene.level()),
          layout_(scene.layout()),
          setup_(setup),
          crowd_({wary::Cone{wary::degrees(sight_half_angle), sight_range}}, profile_of(setup)) {
        wary::Target<Vec> target;
        for (std::size_t i = 0; i < layout_.body_points; ++i) target.points.push_back({});
        for (std::size_t i = 0; i < layout_.guards; ++i) guards_.push_back(crowd_.add_observer({}));
        for (std::size_t i = 0; i < layout_.targets; ++i) targets_.push_back(crowd_.add_target(target));
    }

    void update(const Frame<Vec>& frame) override {
        Tally& counts = this->tally;
        write_poses(frame);
        deliver_answers();

        const auto requests = crowd_.plan(frame_seconds);
        if (setup_.times_query) counts.query_seconds -= cpu_seconds();
        for (const auto& request : requests) {
            answers_.emplace_back(request.ticket, level_.blocked(request.ray.from, request.ray.to));
        }
        if (setup_.times_query) counts.query_seconds += cpu_seconds();
        counts.rays += requests.size();
        if (!setup_.a_frame_late) deliver_answers();

        for (const wary::CrowdEvent& event : crowd_.resolve()) {
            if (event.events.detected || event.events.reacquired) {
                counts.detections.push_back({event.observer.index, event.target.index});
            }
        }
    }

    [[nodiscard]] std::size_t bytes() const override { return crowd_.stats().bytes; }

private:
    void write_poses(const Frame<Vec>& frame) {
        for (std::size_t i = 0; i < guards_.size(); ++i) {
            wary::Eye<Vec>& eye = crowd_.find(guards_[i])->eye;
            eye.position = frame.guards[i].position;
            eye.facing = frame.guards[i].facing;
        }
        for (std::size_t i = 0; i < targets_.size(); ++i) {
            wary::Target<Vec>& target = *crowd_.find(targets_[i]);
            target.position = frame.targets[i];
            if (layout_.body_points == 0) continue;
            const Body<Vec>& body = frame.bodies[i];
            target.light = body.light;
            for (std::size_t p = 0; p < layout_.body_points; ++p) target.points[p].offset = body.offsets[p];
        }
    }

    void deliver_answers() {
        for (const auto& [ticket, blocked] : answers_) crowd_.answer(ticket, blocked);
        answers_.clear();
    }

    const Level<Vec>& level_;
    Layout layout_;
    CrowdSetup setup_;
    wary::Crowd<Vec> crowd_;
    std::vector<wary::ObserverHandle> guards_;
    std::vector<wary::TargetHandle> targets_;
    std::vector<std::pair<wary::Ticket, bool>> answers_;
};

}  // namespace

template <class Vec>
std::unique_ptr<Contender<Vec>> make_crowd(const Scene<Vec>& scene, const CrowdSetup& setup) {
    return std::make_unique<CrowdLoop<Vec>>(scene, setup);
}

template std::unique_ptr<Contender<glm::vec2>> make_crowd(const Scene<glm::vec2>&, const CrowdSetup&);
template std::unique_ptr<Contender<glm::vec3>> make_crowd(const Scene<glm::vec3>&, const CrowdSetup&);
