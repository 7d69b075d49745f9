// Melee, and attack slots.

#include "case.hpp"

#include <wary/melee.hpp>

namespace conformance {
namespace {

struct Fighter {
    wary::MeleeProfile profile;
    wary::Melee<glm::vec3> state;
};

/// The one that the present story is about.
Fighter& the_fighter() {
    static Fighter fighter;
    return fighter;
}

void read_windows(Case& c, const std::string& key, wary::Action& action) {
    if (c.inputs.count(key) != 0) action.windows.clear();
    for (const Numbers& row : c.rows(key, 2, 2)) action.windows.push_back({row[0], row[1]});
}

void retune(Case& c, wary::MeleeProfile& profile) {
    c.read_tuning(profile);
    read_windows(c, "weapon.equip.windows", profile.weapon.equip);
    read_windows(c, "weapon.attack.windows", profile.weapon.attack);
    read_windows(c, "weapon.sheathe.windows", profile.weapon.sheathe);
    read_windows(c, "stagger.windows", profile.stagger);
    c.require_valid(profile);
}

void give_melee(Case& c) {
    const auto& state = the_fighter().state;
    c.give_state("phase", state.phase);
    c.give_state("cause", state.cause);
    c.give_state("travel", state.travel);
    c.give_state("weapon_in_hand", state.weapon_in_hand);
    c.give_state("equipped", state.equipped);
    c.give_state("hitbox_on", state.hitbox_on);
    c.give_state("engaged", state.engaged);
    c.give_state("in_reach", state.in_reach);
    c.give_state("action", state.action);
    c.give_state("marks", state.marks);
    c.give_state("weapon", state.weapon);
    c.give_state("waypoint", state.waypoint);
    c.give_state("search_point", state.search_point);
    c.give_state("target", from_id(state.target));
    c.give_state("lead_position", state.lead_position);
    c.give_state("clue", state.clue);
    c.give_state("goal", state.goal);
    c.give_state("anchor", state.has_anchor ? text(state.anchor) : "none");
    c.give_state("facing", state.facing);
    c.give_state("clock", state.action_seconds);
    c.give_state("pause", state.pause_seconds);
    c.give_state("immunity", state.immunity_seconds);
    c.give_state("progress", state.progress);
    c.give_state("position", state.position);
    c.give_state("heading", state.heading);
    c.give_state("aim", state.aim);
    c.give_state("passed_over", from_id(state.passed_over));
    c.give_state("turned_back", state.turned_back);
    c.give_state("lead_radius", state.lead_radius);
    c.give_state("lead_unreachable", state.lead_unreachable);
    c.give_state("retreat", state.retreat_speed);
    c.give_state("circling", state.circling_speed);
    c.give_state("near", state.arrive_distance);
    c.give_state("strike_range", state.strike_range);
    c.give_state("has_route", state.has_route);
    c.give_state("cooldown", state.cooldown_seconds);
    c.give_state("poise", state.poise_seconds);
    c.give_state("backed", state.backed_seconds);
}

void keep_melee(Case& c, const wary::MeleeStep<glm::vec3>& step) {
    the_fighter().state = step.state;
    Words rows;
    for (const auto& command : step.commands) {
        rows.push_back(list(command.order, command.phase, command.action, command.weapon,
                            from_id(command.target), command.position));
        if (command.order == wary::Order::hitbox_on) rows.back() += "," + text(command.in_reach);
        if (command.order == wary::Order::face) rows.back() += "," + text(command.facing);
    }
    c.give("commands", join(rows, ';'));
    give_melee(c);
}

void start_melee(Case& c) {
    the_fighter() = {};
    retune(c, the_fighter().profile);
    give_melee(c);
}

wary::Lead<glm::vec3> read_lead(Case& c) {
    wary::Lead<glm::vec3> lead;
    c.read("alert", lead.alert);
    c.read("lead", lead.position);
    c.read("visible", lead.visible);
    lead.target = c.get_id("target");
    c.read("age", lead.age);
    c.read("unreachable", lead.unreachable);
    c.read("provoked", lead.provoked);
    c.read("sense", lead.sense);
    c.read("radius", lead.radius);
    return lead;
}

void act(Case& c) {
    Fighter& fighter = the_fighter();
    retune(c, fighter.profile);
    std::vector<wary::Waypoint<glm::vec3>> route;
    for (Numbers row : c.rows("route", 4, 7)) {
        row.resize(7);
        route.push_back({vector_at<glm::vec3>(row), row[3], vector_at<glm::vec3>(row, 4)});
    }
    std::vector<glm::vec3> points;
    for (const Numbers& row : c.rows("search_points", 3, 3)) points.push_back(vector_at<glm::vec3>(row));
    const wary::Situation<glm::vec3> situation{c.get("position", glm::vec3{0}),
                                               route,
                                               points,
                                               c.get("can_strike", true),
                                               c.get("has_slot", true),
                                               c.get("can_move", true),
                                               c.get("facing", glm::vec3{0}),
                                               c.get("up", glm::vec3{0})};
    const auto step =
        wary::advance(fighter.state, fighter.profile, read_lead(c), situation, c.get("dt", 0.f));
    keep_melee(c, step);
    c.give("unspent", step.unspent_seconds);
}

void send_signal(Case& c) {
    keep_melee(c, wary::apply(the_fighter().state, the_fighter().profile, c.get<wary::Signal>("signal")));
}

void notify(Case& c) {
    const wary::Notify word{c.get<wary::ActionId>("action"), c.get<wary::Mark>("mark")};
    keep_melee(c, wary::apply(the_fighter().state, the_fighter().profile, word));
}

void orders(Case& c) { keep_melee(c, {the_fighter().state, wary::standing_orders(the_fighter().state)}); }

void move_origin(Case& c) {
    the_fighter().state = wary::shift_origin(the_fighter().state, c.get("offset", glm::vec3{0}));
    give_melee(c);
}

wary::SlotClaim read_claim(Case& c, const std::string& row) {
    wary::SlotClaim claim;
    MaybeId target;
    c.read_row(row, claim.wanted, claim.granted, target, claim.seconds, claim.turns);
    claim.target = to_id(target);
    return claim;
}

std::string claim_text(const wary::SlotClaim& claim) {
    return list(claim.wanted, claim.granted, from_id(claim.target), claim.seconds, claim.turns);
}

void renew(Case& c) {
    wary::Melee<glm::vec3> melee;
    c.read("phase", melee.phase);
    melee.target = c.get_id("target");
    c.give("claim", claim_text(wary::renew(read_claim(c, c.get<std::string>("claim")), melee)));
}

void share(Case& c) {
    wary::SlotProfile profile;
    c.read_tuning(profile);
    c.require_valid(profile);
    std::vector<wary::SlotClaim> claims;
    for (const std::string& row : c.row_texts("claims")) claims.push_back(read_claim(c, row));
    wary::share_slots(claims, profile, c.get("dt", 0.f));
    Words rows;
    for (const wary::SlotClaim& claim : claims) rows.push_back(claim_text(claim));
    c.give("claims", join(rows, ';'));
}

}  // namespace

Rules melee_rules() {
    return {{"melee", {start_melee, nullptr, Story::starts}},
            {"act", {act, nullptr, Story::keeps_inputs}},
            {"signal", {send_signal}},
            {"notify", {notify}},
            {"orders", {orders}},
            {"move_origin", {move_origin}},
            {"renew", {renew}},
            {"share", {share}}};
}

}  // namespace conformance
