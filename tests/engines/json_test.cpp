#include "support/test.hpp"

#include <fstream>
#include <sstream>

#include "json/load_guard.hpp"

namespace {

GuardProfile loaded(const std::string& text) {
    std::istringstream file(text);
    return load_guard(file, GuardProfile::recommended());
}

std::string refusal_of(const std::string& text) {
    try {
        loaded(text);
    } catch (const std::exception& mistake) {
        return mistake.what();
    }
    return "";
}

std::string meter_with(const std::string& fields) {
    return R"({"senses": {"awareness": {"threat": {)" + fields + "}}}}";
}

}  // namespace

TEST_CASE("the tuning file of release 0.2.0 opens, and its lists replace the preset's") {
    std::ifstream file(WARY_TEST_DATA "/guard_0.2.0.json");
    GuardProfile preset = GuardProfile::recommended();
    preset.senses.vision.zones[0].sensitivity = 3;
    GuardProfile expected = preset;
    expected.senses.vision.zones = {{{degrees(30), 20}, 1, degrees(25)}, {{degrees(90), 6}, 0.5f}};
    expected.senses.awareness.threat = {7, 1, 5, 0, 0, Easing::linear, Blend::times};
    expected.senses.awareness.kinds = {{1, 0, Role::evidence}};
    CHECK(load_guard(file, preset) == expected);
}

TEST_CASE("a mistake in a tuning file is named, even when its value is empty") {
    CHECK(refusal_of(R"({"sneses": {}})") == "sneses is not a field");
    CHECK(refusal_of(R"({"sneses": []})") == "sneses is not a field");
    CHECK(refusal_of(R"({"senses": []})") == "senses holds other fields: name one of them");
    CHECK(refusal_of(R"({"": {"senses": {}}})") == " is not a field");
    CHECK(refusal_of(R"({"senses": {"vision": {"zones": {}}}})") == "senses.vision.zones must be a list");
    CHECK(refusal_of(meter_with(R"("far_seconds": {})")) ==
          "senses.awareness.threat.far_seconds must be a number");
    CHECK(refusal_of(meter_with(R"("reach": 1, "curve": {}, "reach": 2)")) ==
          "\"reach\" is given twice in one object");
    CHECK(refusal_of(R"({"melee.weapon.range": 1, "melee": {"weapon": {"range": 2}}})") ==
          "melee.weapon.range is given twice");
    CHECK(refusal_of("[]") == "the file must hold one object, in braces");
    CHECK(loaded(meter_with("")) == GuardProfile::recommended());
}

TEST_CASE("a tuning file may spell a choice in any case, and give a whole table") {
    std::string values = "0";
    for (int i = 0; i < 32; ++i) values += ", 1";
    const Curve curve = loaded(meter_with(R"("curve": {"table": [)" + values + R"(], "easing": "Table"})"))
                            .senses.awareness.threat.curve;
    CHECK(curve == sample_curve([](float t) { return t > 0; }));
}

TEST_CASE("a tuning file past a limit is refused") {
    std::string nested;
    for (int i = 0; i < 10000; ++i) nested += R"({"a":)";
    CHECK(refusal_of(nested) == "the file nests over 16 deep");
    CHECK(refusal_of(std::string(30000, '[')) == "the file nests over 16 deep");
    CHECK(refusal_of(nested + nested + nested) == "the file is over 65536 bytes");
    CHECK(refusal_of("{}" + std::string(65534, ' ')).empty());
}
