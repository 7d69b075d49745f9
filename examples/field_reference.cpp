// Prints docs/reference.md from the field tables.

#include <wary/crowd.hpp>
#include <wary/tuning.hpp>

#include <cstdio>
#include <string>
#include <utility>

namespace {

std::string text_of(const wary::FieldValue& value) {
    using Type = wary::FieldValue::Type;
    if (value.type == Type::nothing) return "none";
    if (value.type == Type::name) return std::string(value.name);
    if (value.type == Type::flag) return value.number != 0 ? "true" : "false";
    char number[32] = "";
    std::snprintf(number, sizeof number, "%.7g", value.number);
    return number + std::string(value.type == Type::list ? " items" : "");
}

template <class Value>
std::string limits_of(const wary::Field& field) {
    std::string text = field.quantity.rule;
    if constexpr (std::is_enum_v<Value>) {
        for (const char* name : wary::names_of<Value>())
            text += (text.empty() ? "" : ", ") + std::string(name);
    }
    for (const std::string start : {"must ", "be ", "finite and ", "number "}) {
        if (text.rfind(start, 0) == 0) text.erase(0, start.size());
    }
    return text;
}

/// `parts` links the structs within it, which have sections of their own.
template <class Tuning>
void print_section(const std::string& name, const char* parts = "", const Tuning& tuning = Tuning()) {
    std::printf("\n## %s\n\n%s%s", name.c_str(), parts, *parts != 0 ? "\n\n" : "");
    std::puts("| field | default | unit | limits | meaning |\n| --- | --- | --- | --- | --- |");
    std::string last;
    wary::for_each_field(tuning, [&](const wary::Field& field, const auto& value) {
        const std::string full_name = field.name;
        if (full_name.rfind(name + "::", 0) != 0 || full_name == std::exchange(last, full_name)) return;
        std::printf("| `%s` | %s | %s | %s | %s |\n", field.name + name.size() + 2, text_of(value).c_str(),
                    field.quantity.unit, limits_of<std::decay_t<decltype(value)>>(field).c_str(),
                    field.meaning);
    });
}

}  // namespace

int main() {
    using namespace wary;
    std::puts(
        "# Field reference\n\n"
        "Every tuning field, as its declaration describes it. A length is in your unit, and every "
        "number must\n"
        "be finite. `./dev reference` writes this page.\n\n"
        "A `GuardProfile` holds `senses` and [`melee`](#meleeprofile). `Senses` holds [`vision`](#vision),\n"
        "[`hearing`](#hearing) and [`awareness`](#awarenessprofile).");
    print_section<Vision>("Vision", "Each of its `zones` is a [Zone](#zone).");
    print_section<Zone>("Zone", "It also holds a [`cone`](#cone).");
    print_section<Cone>("Cone");
    print_section<CameraProfile>("CameraProfile");
    print_section<Hearing>("Hearing");
    print_section<AwarenessProfile>(
        "AwarenessProfile",
        "It also holds [`threat`](#threatprofile). Each of its `kinds` is a [KindProfile](#kindprofile).\n"
        "Its [reactions](#reaction) are `noise` (gain 0.5, ceiling 0.6), `damage` (1, 1) and `report` (0.75, "
        "0.75).");
    print_section<ThreatProfile>("ThreatProfile",
                                 "It also holds a [`curve`](#curve), which is `expo_in` by default.");
    print_section("Curve", "A new curve's `easing` is `linear`; this is a table curve.",
                  Curve(Easing::table));
    print_section<Reaction>("Reaction");
    print_section<KindProfile>("KindProfile");
    print_section<MeleeProfile>("MeleeProfile",
                                "It also holds a [`weapon`](#weapon), and a [`stagger`](#action) of 0.5 s.");
    print_section<Weapon>("Weapon",
                          "It also holds the [actions](#action) `equip`, `attack` and `sheathe`. Each takes "
                          "1 s. The blow is from 0.4 to 0.6 s,\nand the weapon moves at 0.5 s.");
    print_section<Action>("Action", "Each of its `windows` is a [Window](#window).");
    print_section<Window>("Window");
    print_section<SlotProfile>("SlotProfile");
    print_section<CrowdProfile>("CrowdProfile");
}
