// Awareness, and the order of leads.

#include "case.hpp"

#include <wary/guard.hpp>

namespace conformance {
namespace {

using Awareness = wary::Awareness<glm::vec3>;

struct Mind {
    wary::AwarenessProfile profile;
    Awareness state;
};

/// The one that the present story is about.
Mind& the_mind() {
    static Mind mind;
    return mind;
}

wary::AwarenessProfile read_awareness_profile(Case& c) {
    wary::AwarenessProfile profile;
    c.read_tuning(profile);
    for (const std::string& row : c.row_texts("kinds")) {
        wary::KindProfile kind;
        c.read_row(row, kind.kind, kind.priority, kind.role);
        profile.kinds.push_back(kind);
    }
    c.require_valid(profile);
    return profile;
}

void give_awareness(Case& c) {
    const Awareness& state = the_mind().state;
    c.give_state("alert", state.alert);
    c.give_state("level", state.threat.level);
    c.give_state("unseen_seconds", state.threat.unseen_seconds);
    c.give_state("seen", state.threat.seen);
    c.give_state("detected", state.threat.detected);
    c.give_state("alarm", state.alarm_seconds);
    c.give_state("provoked", state.provoked_seconds);
    c.give_state("was_told", state.was_told);
    c.give_state("discovery", state.discovery);
    c.give_state("unconscious", state.unconscious);

    const auto& pursuit = state.pursuit;
    c.give_state("progress", pursuit.progress);
    c.give_state("walked", pursuit.walked_seconds);
    c.give_state("failure", flagged({{"failed", pursuit.failed},
                                     {"abandoned", pursuit.abandoned},
                                     {"retrying", pursuit.retrying}}));
    c.give_state("failed_seconds", pursuit.failed_seconds);
    c.give_state("failed_at",
                 pursuit.failed || pursuit.retrying ? list(pursuit.place, pursuit.distance) : "none");

    const auto& memory = state.memory;
    const auto give_if_known = [&](const char* key, const std::string& value) {
        c.give_state(key, memory.known ? value : "none");
    };
    give_if_known("clue", list(memory.sense, memory.relays, from_id(memory.target), memory.kind,
                               memory.strength, memory.radius));
    give_if_known("place", text(memory.position));
    give_if_known("velocity", text(memory.velocity));
    give_if_known("age", text(memory.age));
    give_if_known("extra", text(memory.extra_seconds));
}

void keep_awareness(Case& c, const wary::AwarenessStep<glm::vec3>& step) {
    the_mind().state = step.state;
    const wary::AwarenessEvents& events = step.events;
    c.give("events", flagged({{"sight_gained", events.sight_gained},
                              {"detected", events.detected},
                              {"sight_lost", events.sight_lost},
                              {"completely_lost", events.completely_lost},
                              {"became_suspicious", events.became_suspicious},
                              {"calmed", events.calmed},
                              {"search_began", events.search_began},
                              {"reacquired", events.reacquired},
                              {"gave_up", events.gave_up},
                              {"forgotten", events.forgotten},
                              {"discovered", events.discovered},
                              {"heard", events.heard}}));
    c.give("kind", events.kind);
    give_awareness(c);
}

template <class News>
void apply_to_mind(Case& c, const News& news) {
    keep_awareness(c, wary::apply(the_mind().state, the_mind().profile, news));
}

void start_mind(Case& c) {
    the_mind() = {read_awareness_profile(c), {}};
    give_awareness(c);
}

void see(Case& c) {
    const Mind& mind = the_mind();
    const wary::Glimpse<glm::vec3> glimpse{
        read_sighting(c),   c.get("position", glm::vec3{0}), c.get("velocity", glm::vec3{0}),
        c.get_id("target"), c.get<wary::Kind>("kind"),       c.get("radius", 0.f)};
    keep_awareness(c, wary::advance(mind.state, mind.profile, glimpse, c.get("dt", 0.f)));
    Words times;
    for (const wary::Alert alert :
         {wary::Alert::unaware, wary::Alert::suspicious, wary::Alert::searching, wary::Alert::detected})
        times.push_back(text(wary::time_to(alert, mind.state, mind.profile, glimpse.sighting)));
    c.give("forecast", join(times));
}

void news(Case& c) {
    wary::Stimulus<glm::vec3> stimulus;
    c.read("sense", stimulus.sense);
    c.read("position", stimulus.position);
    stimulus.source = c.get_id("source");
    c.read("strength", stimulus.strength);
    c.read("velocity", stimulus.velocity);
    c.read("age", stimulus.age);
    c.read("relays", stimulus.relays);
    c.read("kind", stimulus.kind);
    c.read("teller.alert", stimulus.teller.alert);
    c.read("teller.level", stimulus.teller.level);
    c.read("teller.strength", stimulus.teller.strength);
    apply_to_mind(c, stimulus);
}

/// Only a melee can tell an awareness how far the guard is from its lead.
wary::Melee<glm::vec3> follower(wary::Progress progress, float distance) {
    const auto& memory = the_mind().state.memory;
    wary::Melee<glm::vec3> melee;
    melee.target = memory.target;
    melee.lead_position = memory.position;
    melee.position = memory.position + glm::vec3{distance, 0, 0};
    melee.progress = progress;
    return melee;
}

void tell(Case& c) {
    const auto word = c.get<std::string>("signal");
    if (word == "forget") {
        apply_to_mind(c, wary::Forget{});
    } else if (word == "knock_out") {
        apply_to_mind(c, wary::KnockOut{});
    } else if (word == "wake") {
        apply_to_mind(c, wary::Wake{});
    } else if (!word.empty()) {
        c.faults.push_back("unknown signal " + word);
    } else if (c.inputs.count("distance") != 0) {
        apply_to_mind(c, follower(c.get<wary::Progress>("progress"), c.get("distance", 0.f)));
    } else if (c.inputs.count("progress") != 0) {
        apply_to_mind(c, c.get<wary::Progress>("progress"));
    } else {
        keep_awareness(c, {wary::shift_origin(the_mind().state, c.get("shift", glm::vec3{0})), {}});
    }
}

void report(Case& c) {
    const wary::Stimulus<glm::vec3> told = wary::report_of(the_mind().state);
    c.give("report", told.strength == 0
                         ? "none"
                         : list(from_id(told.source), told.kind, told.age, told.relays, told.teller.alert,
                                told.teller.level, told.teller.strength, told.position, told.velocity));
    give_awareness(c);
}

Awareness read_lead(Case& c, const std::string& row) {
    Awareness one;
    auto& memory = one.memory;
    MaybeId target;
    bool provoked = false;
    c.read_row(split(row, ',').size() == 10 ? row + ",sight,0,false,false" : row, one.alert, target,
               memory.kind, memory.age, memory.strength, one.threat.seen, one.pursuit.failed,
               memory.position.x, memory.position.y, memory.position.z, memory.sense, memory.radius,
               one.pursuit.abandoned, provoked);
    memory.known = true;
    memory.target = to_id(target);
    one.provoked_seconds = provoked ? 1 : 0;
    return one;
}

void choose(Case& c) {
    const wary::AwarenessProfile profile = read_awareness_profile(c);
    wary::Melee<glm::vec3> melee;
    melee.target = c.get_id("current");
    melee.passed_over = c.get_id("passed_over");
    c.read("turned_back", melee.turned_back);
    c.read("phase", melee.phase);
    c.read("progress", melee.progress);
    c.read("lead_position", melee.lead_position);
    c.read("strike_range", melee.strike_range);
    c.read("has_route", melee.has_route);
    wary::Melee<glm::vec3> probe = melee;  // its progress reaches only the leads that it follows
    probe.progress = wary::Progress::finished;

    std::vector<Awareness> known;
    Words followed;
    for (const std::string& row : c.row_texts("leads")) {
        Awareness one = read_lead(c, row);
        one.memory.velocity.x = static_cast<float>(known.size());  // the chosen lead carries its row back
        known.push_back(one);
        followed.push_back(text(wary::apply(one, profile, probe).state.pursuit.progress == probe.progress));
    }
    wary::detail::LeadChooser<glm::vec3> chooser(profile, c.get("position", glm::vec3{0}),
                                                 wary::detail::focus_of(melee));
    for (const Awareness& one : known) chooser.offer(wary::lead_of(one));
    const auto lead = chooser.best();
    c.give("chosen", lead.alert == wary::Alert::unaware ? "none" : text(lead.velocity.x));
    c.give("followed", join(followed));
}

}  // namespace

Rules awareness_rules() {
    return {{"mind", {start_mind, nullptr, Story::starts}},
            {"see", {see, nullptr, Story::keeps_inputs}},
            {"news", {news}},
            {"tell", {tell}},
            {"report", {report}},
            {"choose", {choose}}};
}

}  // namespace conformance
