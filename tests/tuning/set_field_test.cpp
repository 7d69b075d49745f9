#include "support/test.hpp"

#include <wary/crowd.hpp>
#include <wary/tuning.hpp>

namespace {

std::string sentence_of(const std::optional<Problem>& problem) {
    return problem ? problem->path + std::string(" ") + problem->rule : "";
}

std::string all_fields_of(const GuardProfile& guard) {
    std::string text;
    for_each_field(guard, [&](const Field& field, const FieldValue& value) {
        text += field.path + std::to_string(value.number) + std::string(value.name);
    });
    return text;
}

}  // namespace

TEST_CASE("a field of each type can be set by its path", "[tuning]") {
    Senses senses;
    CHECK_FALSE(set_field(senses, "vision.zones[1].cone.half_angle", 90));
    CHECK_FALSE(set_field(senses, "vision.zones[1].vertical_half_angle", 10.5));
    CHECK_FALSE(set_field(senses, "awareness.kinds[10].priority", -3));
    CHECK_FALSE(set_field(senses, "awareness.noise.gain", 2.f));
    MeleeProfile melee;
    CHECK((!set_field(melee, "cancel_interrupted_equip", true) && melee.cancel_interrupted_equip));
    CHECK_FALSE(set_field(senses, "awareness.threat.curve.easing", "table"));
    CHECK_FALSE(set_field(senses, "awareness.threat.curve.table", ListSize{33}));
    CHECK_FALSE(set_field(senses, "awareness.threat.curve.table[32]", 1));

    const Zone& zone = senses.vision.zones[1];
    CHECK((senses.vision.zones.size() == 2 && zone.cone.half_angle.sine() == 1));
    CHECK(zone.vertical_half_angle.value_or(Angle{}).degrees() == 10.5f);
    CHECK((senses.awareness.kinds[10].priority == -3 && senses.awareness.noise.gain == 2));
    CHECK((senses.awareness.threat.curve.table[32] == 1));

    CHECK_FALSE(set_field(senses, "vision.zones[1].vertical_half_angle", {}));
    CHECK_FALSE(zone.vertical_half_angle);
    CHECK_FALSE(set_field(senses, "vision.zones", ListSize{1}));
    CHECK(senses.vision.zones.size() == 1);
}

TEST_CASE("a mistake gets a sentence with its path, and changes nothing", "[tuning]") {
    GuardProfile guard;
    guard.senses.awareness.threat.curve = Easing::table;
    const std::string before = all_fields_of(guard);
    const auto refuses = [&](const std::string& path, const FieldValue& value, const char* rule) {
        CHECK(sentence_of(set_field(guard, path, value)) == path + " " + rule);
        CHECK(all_fields_of(guard) == before);
    };
    refuses("senses.vision.zones[2].cone.rnage", 1, "is not a field");
    refuses("senses.vision.zones[x].sensitivity", 1, "is not a field");
    refuses("senses.vision.zones[4].sensitivity", 1, "is past the end of its list");
    refuses("senses.vision.zones[99999999999999999999].sensitivity", 1, "is past the end of its list");
    refuses("senses.vision.zones[0].cone.range", -1, "must be finite and at least 0");
    refuses("senses.vision.zones[0]", 1, "holds other fields: name one of them");
    refuses("senses.vision.zones", ListSize{5}, "must number at most 4");
    refuses("senses.vision.zones", 2, "must be a list");
    refuses("senses.vision.angle_margin", "5", "must be a number");
    refuses("senses.hearing.acuity", true, "must be a number");
    refuses("senses.hearing.acuity", not_a_number(), "must be a number");
    refuses("senses.hearing.acuity", 1e39, "is too high");
    refuses("senses.awareness.kinds[0].kind", 256, "is too high");
    refuses("senses.awareness.kinds[0].kind", -1, "is too low");
    refuses("senses.awareness.kinds[0].kind", 1.5, "must be a whole number");
    refuses("melee.sheathe_on_giving_up", 1, "must be true or false");
    refuses("senses.awareness.threat.blend", "time", "must be one of rates, times");
    refuses("senses.awareness.threat.blend", 1, "must be one of rates, times");
    refuses("senses.hearing.acuity", FieldGroup{}, "must be a number");
    refuses("sneses", FieldGroup{}, "is not a field");
    refuses("senses.awareness.threat.curve.table", ListSize{32}, "must be a list of all its values");
    refuses("senses.awareness.threat.curve.table", ListSize{34}, "must be a list of all its values");
    CHECK(std::strlen(set_field(guard, std::string(500, 'x'), 1).value_or(Problem{}).path) ==
          max_field_path - 1);
}

TEST_CASE("what for_each_field reads, set_field writes back", "[tuning]") {
    GuardProfile from = GuardProfile::recommended(100);
    from.senses.vision.zones = {{{degrees(30), 20}, 0.5f, degrees(10)}, {{degrees(90), 5}}};
    from.senses.awareness.kinds = {{3, 1, Role::evidence}};
    from.senses.awareness.threat.curve = sample_curve([](float t) { return t * t; });
    from.melee.weapon.equip.windows.clear();
    GuardProfile to;
    for_each_field(from, [&](const Field& field, const FieldValue& value) {
        CHECK_FALSE(set_field(to, field.path, value));
    });
    CHECK(all_fields_of(to) == all_fields_of(from));
}

TEST_CASE("an enum's name gives its value back", "[tuning]") {
    CHECK(from_name<Easing>("expo_in") == Easing::expo_in);
    for (const char* spelling : {"expo in", "Expo-In", "EXPO_IN", "ExpoIn", " expo_in "})
        CHECK(from_name<Easing>(spelling) == Easing::expo_in);
    CHECK(from_name<Alert>("searching") == Alert::searching);
    CHECK_FALSE(from_name<Alert>("?"));
    CHECK_FALSE(from_name<Alert>(""));
    CHECK(names_of<Blend>().size() == 2);
}

TEST_CASE("a path from an earlier release sets the field that took its place", "[tuning]") {
    wary::SlotProfile profile;
    CHECK(!wary::set_field(profile, "slots", 5));
    CHECK(profile.max_attackers == 5);

    GuardProfile guard;
    CHECK(!set_field(guard, "senses.awareness.weigh_reports", true));
    CHECK(!set_field(guard, "senses.awareness.heard_events", false));
    CHECK(guard == GuardProfile{});

    CrowdProfile crowd;
    for (const char* field : {"glance_seconds", "teleport_share", "oldest_share", "patience_frames"}) {
        CHECK(!set_field(crowd, field, 1));
    }
    CHECK(crowd == CrowdProfile{});
}
